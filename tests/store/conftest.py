import pytest

from cardnight.store.postgres import PostgresStore
from cardnight.store.sqlite import SqliteStore
from tests.server.rig import Rig


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def rig(request, tmp_path):
    with Rig() as rig:
        if request.param == "sqlite":
            rig.store = SqliteStore(tmp_path)
        else:
            postgres = request.getfixturevalue("postgres")
            postgres.settle()
            rig.store = rig.run(PostgresStore.open(postgres.new_database(), "tests"))
        rig.crash()
        yield rig
