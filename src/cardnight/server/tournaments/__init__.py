"""Tournaments on a running server: their sockets, their routes, and keeping their tables in step."""
