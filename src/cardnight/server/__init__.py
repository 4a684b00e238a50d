"""HTTP, the socket, limits and the running clock."""
