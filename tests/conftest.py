import pytest

from tests.services import Postgres
from tests.serving import Server


def pytest_collection_modifyitems(items):
    """`make quick` leaves out the tests that have this mark."""
    for item in items:
        if "postgres" in item.fixturenames:
            item.add_marker("postgres")


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts servers on loopback, each with new data. A traceback from any of them fails the test."""
    servers = []

    def start(*flags, **settings):
        server = Server(tmp_path_factory.mktemp("server"), *flags, **settings)
        servers.append(server)
        server.start()
        return server

    yield start
    for server in servers:
        server.kill()
    for server in servers:
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres
