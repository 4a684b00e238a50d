import pytest

from cardnight.store.sqlite import SqliteStore
from tests.server.rig import Rig


@pytest.fixture
def rig(tmp_path):
    with Rig(store=SqliteStore(tmp_path)) as rig:
        yield rig
