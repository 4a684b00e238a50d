"""A reverse proxy on loopback that strips a prefix, as nginx does for `location /cards/`."""

import socket
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

PREFIX = b"/cards/"


class Relay(StreamRequestHandler):
    def handle(self):
        request = self.rfile.readline()
        if not request:  # a connection that the browser opened in advance
            return
        headers = b""
        while (line := self.rfile.readline()).strip():
            # One request a connection, so that each has its prefix stripped.
            headers += b"Connection: close\r\n" if line.lower() == b"connection: keep-alive\r\n" else line
        if not request.split()[1].startswith(PREFIX):
            self.server.strays.append(request)
            self.wfile.write(b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n")
            return
        with socket.create_connection(("127.0.0.1", self.server.upstream)) as upstream:
            upstream.sendall(request.replace(PREFIX, b"/", 1) + headers + b"\r\n")
            sending = Thread(target=pump, args=(self.rfile.read1, upstream))
            sending.start()
            pump(upstream.recv, self.connection)
            sending.join()


def pump(read, to):
    with suppress(OSError):
        while data := read(65536):
            to.sendall(data)
    with suppress(OSError):
        to.shutdown(socket.SHUT_RDWR)


@contextmanager
def under_prefix(port):
    """Gives the home page's address. A request outside the prefix fails the test."""
    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads, proxy.upstream, proxy.strays = True, port, []
        Thread(target=proxy.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}{PREFIX.decode()}"
        finally:
            proxy.shutdown()
    assert not proxy.strays
