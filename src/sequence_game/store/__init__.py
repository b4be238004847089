"""Tables and finished games in SQLite or PostgreSQL. It all blocks, so call it off the loop."""
