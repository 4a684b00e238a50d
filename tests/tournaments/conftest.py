import pytest

from tests.server.rig import Rig


@pytest.fixture(autouse=True)
def no_tracebacks(caplog):
    """The server logs what goes wrong in its own tasks, and carries on."""
    yield
    assert not [caplog.handler.format(one) for one in caplog.get_records("call") if one.exc_info]


@pytest.fixture
def rig():
    with Rig() as rig:
        yield rig
