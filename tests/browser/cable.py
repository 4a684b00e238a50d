"""A relay on loopback between a browser and the server, which a test can cut as a poor network would."""

import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.browser.proxy import pump


class Cable(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = port
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.ends = set()
        self.deaf = self.down = False

    def deafen(self):
        """The browser is still heard, and hears nothing. Neither side is told."""
        self.deaf = True

    def cut(self):
        self.down = True
        for end in list(self.ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.deaf = self.down = False


class _Relay(BaseRequestHandler):
    def handle(self):
        cable = self.server
        cable.ends.add(self.request)
        if cable.down:
            return
        with socket.create_connection(("127.0.0.1", cable.upstream)) as upstream:

            def hear(size):
                while (data := upstream.recv(size)) and cable.deaf:
                    pass
                return data

            sending = Thread(target=pump, args=(self.request.recv, upstream), daemon=True)
            sending.start()
            pump(hear, self.request)
            sending.join()


@contextmanager
def cable_to(port):
    with Cable(port) as cable:
        Thread(target=cable.serve_forever).start()
        try:
            yield cable
        finally:
            cable.cut()
            cable.shutdown()
