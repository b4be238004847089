"""The web server: routes, sockets, background work and the built client."""
