import pytest

from tests.server.rig import Rig


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.loop.close()
