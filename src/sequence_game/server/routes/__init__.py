"""The HTTP and WebSocket API. A route finds who is asking, and hands over to `tables`."""
