import pytest

from tests.server.rig import Rig


@pytest.fixture
def rig():
    with Rig() as rig:
        yield rig
