"""A PostgreSQL and an nginx of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

from scripts.services import find_nginx, find_postgres
from tests.serving import free_port

PASSWORD = "correct-horse"
NGINX_EXAMPLE = Path(__file__).parent.parent / "deploy" / "nginx.conf"
_names = count()


class Postgres:
    def __init__(self):
        self._programs = find_postgres()
        assert self._programs, "No PostgreSQL was found. Run `make test`."
        self._folder = Path(tempfile.mkdtemp())
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self.port = free_port()

    def __enter__(self):
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb",
            "-U",
            "cards",
            "--pwfile=password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self):
        """As a crash would, with recovery at the next start."""
        self._run("pg_ctl", "stop", "--wait", "-m", "immediate")

    def settle(self):
        """For its first seconds, no server is taken for dead."""
        age = "SELECT pg_sleep_until(pg_postmaster_start_time() + interval '5.1 seconds')"
        self.sql(self._url("postgres"), age)

    def new_database(self):
        name = f"cards{next(_names)}"
        self.sql(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def sql(self, url, statement):
        return self._run("psql", url, "-XAt", "-c", statement).strip()

    def _url(self, name):
        return f"postgresql://cards:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        env = {"PGDATA": str(self._folder / "data"), "PATH": os.defpath, "LC_ALL": "C"}
        command = [self._programs / program, *arguments]
        run = subprocess.run(
            command, cwd=self._folder, env=env, user=self._user, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stderr
        return run.stdout


class Nginx:
    """deploy/nginx.conf as it is, but for its addresses and its certificate. It serves plain HTTP as well."""

    def __init__(self, folder, servers):
        assert find_nginx(), "No nginx was found. Run `make test`."
        self._folder = folder
        self._ports = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self._ports[0]}/cards"
        self.secure_url = f"https://localhost:{self._ports[1]}/cards"
        self.certificate = folder / "fullchain.pem"
        self._changes = {
            "listen 443 ssl;": f"listen 127.0.0.1:{self._ports[0]}; listen 127.0.0.1:{self._ports[1]} ssl;",
            "listen 80;": f"listen 127.0.0.1:{free_port()};",
            "/etc/letsencrypt/live/example.org": str(folder),
            "server 127.0.0.1:8420": f"server 127.0.0.1:{servers[0].port}",
            "# server 127.0.0.1:8421": f"server 127.0.0.1:{servers[-1].port}",
        }

    def __enter__(self):
        folder, site = self._folder, NGINX_EXAMPLE.read_text()
        for old, new in self._changes.items():
            assert old in site
            site = site.replace(old, new)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/log;"
            f"events {{}} http {{ access_log off; {scratch} {site} }}"
        )
        certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        subprocess.run(
            [*certify.split(), "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"],
            cwd=folder,
            check=True,
            capture_output=True,
        )
        self._process = subprocess.Popen([find_nginx(), "-e", folder / "log", "-c", folder / "nginx.conf"])
        while True:
            assert self._process.poll() is None, (folder / "log").read_text()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._ports[0])) == 0:
                    return self
            time.sleep(0.05)

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()
