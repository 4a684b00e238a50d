"""A stand-in for cloudflared, which logs as the real one does and proxies on loopback. It calls nobody.

    python tests/cli/cloudflared.py --install FOLDER    # then put FOLDER first on the PATH

By itself it connects at once, and listens at the port in STAND_IN_PORT. With STAND_IN_CONTROL, it takes its
steps from the test that listens at that port. A `Visitor` header names the address that a request comes from.
"""

import json
import os
import secrets
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Lock, Thread
from urllib.parse import urlsplit


class Edge(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def forward(self):
        visitor = self.headers.get("visitor", self.client_address[0])
        headers = {name.lower(): value for name, value in self.headers.items()}
        headers["x-forwarded-for"] = ",".join([*self.headers.get_all("x-forwarded-for", []), visitor])
        headers |= {"cf-connecting-ip": visitor, "x-forwarded-proto": "https"}
        if not self.server.connected:
            self.send_error(530)
        elif "upgrade" in headers:
            self.relay(headers)
        else:
            headers.pop("connection", None)
            self.ask(headers, self.rfile.read(int(headers.get("content-length", 0))))

    do_GET = do_POST = do_DELETE = forward

    def ask(self, headers, body):
        """Every visitor's requests go over one connection."""
        origin = self.server.origin
        with self.server.turn:
            try:
                origin.request(self.command, self.path, body, headers)
                answer = origin.getresponse()
            except ConnectionError:  # it was closed while it was idle
                origin.close()
                origin.request(self.command, self.path, body, headers)
                answer = origin.getresponse()
            content = answer.read()
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def relay(self, headers):
        self.close_connection = True
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        with socket.create_connection((self.server.origin.host, self.server.origin.port)) as origin:
            origin.sendall(f"{self.requestline}\r\n{head}\r\n".encode("latin-1"))
            Thread(target=pump, args=(self.connection, origin), daemon=True).start()
            pump(origin, self.connection)

    def setup(self):
        super().setup()
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def log_message(self, *_):
        """Standard error is for cloudflared's own lines."""


def pump(source, to):
    with suppress(OSError):
        while data := source.recv(65536):
            to.sendall(data)
    with suppress(OSError):
        to.shutdown(socket.SHUT_RDWR)


def write(data):
    sys.stderr.buffer.write(data + b"\n")
    sys.stderr.buffer.flush()


def log(line):
    write(f"{time.strftime('%Y-%m-%dT%H:%M:%SZ', time.gmtime())} {line}".encode())


def take(step, edge, home):
    match step:
        case "address":
            log("INF Requesting new quick Tunnel on trycloudflare.com...")
            log("INF |  Your quick Tunnel has been created! Visit it at (it may take some time):  |")
            log(f"INF |  {home.rstrip('/'):72}  |")
        case "connect":
            edge.connected = True
            log("INF Registered tunnel connection connIndex=0 event=0 location=los01 protocol=http2")
        case "lose":
            edge.connected = False
            log("INF Lost connection with the edge connIndex=0")
            log('ERR Serve tunnel error error="connection with edge closed" connIndex=0 event=0')
            log("INF Retrying connection in up to 1s connIndex=0 event=0")
        case "expire":
            log('ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"')
        case "flood":
            write(b"\xff\xfe\x1b[2J noise\n" * 20_000 + b"x" * 200_000)
        case "fail":
            write(
                b'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
            )
            os._exit(1)
        case "ignore-sigterm":
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
        case "spawn":
            subprocess.Popen([sys.executable, __file__, *sys.argv[1:]])
        case _:
            raise ValueError(step)


def main():
    url = urlsplit(sys.argv[sys.argv.index("--url") + 1])
    edge = ThreadingHTTPServer(("127.0.0.1", int(os.environ.get("STAND_IN_PORT", 0))), Edge)
    edge.origin, edge.turn, edge.connected = HTTPConnection(url.hostname, url.port), Lock(), False
    Thread(target=edge.serve_forever, daemon=True).start()
    home = f"https://stand-in-{secrets.token_hex(4)}.trycloudflare.com/"
    if "STAND_IN_CONTROL" not in os.environ:
        take("address", edge, home)
        take("connect", edge, home)
        Event().wait()
    control = socket.create_connection(("127.0.0.1", int(os.environ["STAND_IN_CONTROL"])))
    variables = [name for name in os.environ if name.startswith("TUNNEL_")]
    about = {"home": home, "port": edge.server_port, "pid": os.getpid(), "variables": variables}
    control.sendall(json.dumps(about).encode() + b"\n")
    for step in control.makefile():
        take(step.strip(), edge, home)
        control.sendall(b"done\n")


def install(folder):
    command = [sys.executable, str(Path(__file__).resolve())]
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        program = folder / "cloudflared.cmd"
        program.write_text(f"@{subprocess.list2cmdline(command)} %*\n")
    else:
        program = folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        program.chmod(0o755)
    return program


if __name__ == "__main__":
    if sys.argv[1] == "--install":
        install(Path(sys.argv[2]))
    else:
        main()
