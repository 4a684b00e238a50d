import os
import re
import socket
import subprocess
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.serving import CARDNIGHT, free_port

DEFAULT_PORT = 8420


@pytest.fixture
def environment(tmp_path):
    others = {name: value for name, value in os.environ.items() if not name.startswith("CARDNIGHT_")}
    return others | {
        "CARDNIGHT_HOST": "127.0.0.1",
        "CARDNIGHT_DATA": str(tmp_path / "data"),
        "CARDNIGHT_NO_BROWSER": "1",
    }


@pytest.fixture
def port_of(environment):
    """Start `cardnight` and give the port that it prints, once it answers there."""
    processes = []

    def start(*arguments, **variables):
        command = [CARDNIGHT, *arguments]
        processes.append(subprocess.Popen(command, env=environment | variables, stdout=subprocess.PIPE))
        port = int(re.search(rb"http://\S+:(\d+)", processes[-1].stdout.readline())[1])
        assert httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False, timeout=30).is_success
        return port

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.fixture
def complaint(environment):
    """The single line with which `cardnight serve` gives up."""

    def run(*flags):
        command = [CARDNIGHT, "serve", *map(str, flags)]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
        assert done.returncode == 1
        (line,) = done.stderr.splitlines()
        return line

    return run


def test_plain_cardnight_serves_as_the_environment_says(port_of, tmp_path):
    port = free_port()
    assert port_of(CARDNIGHT_PORT=str(port)) == port
    assert any((tmp_path / "data").iterdir())


def test_a_flag_beats_its_variable(port_of):
    port = free_port()
    assert port_of("serve", "--port", str(port), CARDNIGHT_PORT=str(free_port())) == port


def test_a_default_port_that_is_taken_gives_way_to_a_later_one(port_of):
    with ExitStack() as stack:
        with suppress(OSError):  # taken already, which does as well
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        assert DEFAULT_PORT < port_of() < DEFAULT_PORT + 100


def test_a_chosen_port_that_is_taken_is_an_error(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in complaint("--port", port)


def test_a_port_that_cannot_exist_is_an_error(complaint):
    assert "70000" in complaint("--port", 70000)


def test_a_data_directory_that_is_a_file_is_an_error(complaint, tmp_path):
    (tmp_path / "notes").write_text("")
    assert str(tmp_path / "notes") in complaint("--port", free_port(), "--data", tmp_path / "notes")


def test_it_comes_back_on_the_same_port_after_a_stop_or_a_kill(server):
    server.restart()
    server.kill()
    server.start()
    assert server.output.count(f":{server.port}") == 3


def test_two_public_addresses_are_an_error(complaint, environment, tmp_path):
    environment["PATH"] = str(tmp_path)
    assert "--share and --public-url" in complaint("--share", "--public-url", "https://example.org/")
