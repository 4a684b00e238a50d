"""An upgrade, a restart and a crash keep a store's epoch. Opening a copy changes it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from cardnight.store import postgres_schema
from cardnight.store.backups import back_up
from cardnight.store.protocol import Write
from cardnight.store.sqlite import SqliteStore
from cardnight.store.sqlite_file import COLUMNS, FILE_NAME, MIGRATIONS
from tests.server.client import create
from tests.services import PASSWORD, Postgres
from tests.store.asking import eventually

FIRST_BACKUP = Path(__file__).parent / "releases" / "1" / FILE_NAME


def contents(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as db:
        return {table: sorted(db.execute(f"SELECT * FROM {table}")) for table in COLUMNS}


@pytest.fixture
def epoch(wait):
    def epoch(directory):
        store = SqliteStore(directory)
        wait(store.close())
        return store.epoch

    return epoch


def test_sqlite_keeps_it_through_a_restart_a_crash_and_a_move(server, epoch):
    create(server)
    server.restart()
    server.kill()
    assert epoch(server.data) == epoch(server.data.rename(server.folder / "moved")) == ""


def test_a_live_sqlite_of_version_1_is_upgraded_whole(tmp_path, epoch):
    with closing(sqlite3.connect(shutil.copy(FIRST_BACKUP, tmp_path))) as db:
        db.execute("PRAGMA journal_mode = WAL")
    assert (epoch(tmp_path), contents(tmp_path / FILE_NAME)) == ("", contents(FIRST_BACKUP))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)


@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_copied_over_a_crashed_database_is_not_mixed_with_it(server, tmp_path, epoch, version):
    backup, epochs = FIRST_BACKUP, {""}
    if version == 2:
        back_up(server.data, backup := tmp_path / "backup")
    create(server)
    server.kill()
    assert (server.data / f"{FILE_NAME}-wal").stat().st_size
    for _ in range(2):
        shutil.copy(backup, server.data / FILE_NAME)
        epochs |= {epoch(server.data), epoch(server.data)}
        assert contents(server.data / FILE_NAME) == contents(backup)
    assert len(epochs) == 3


def test_a_plain_copy_of_the_file_or_of_the_directory_has_a_new_one(tmp_path, epoch):
    data = tmp_path / "data"
    epoch(data)
    shutil.copy2(data / FILE_NAME, tmp_path / "file")
    assert epoch(data) == ""
    shutil.copytree(data, tmp_path / "directory")
    shutil.copy2(tmp_path / "file", data / FILE_NAME)
    assert len({"", epoch(data), epoch(tmp_path / "directory")}) == 3


@pytest.fixture
def first_database(postgres, wait, monkeypatch):
    """As version 1 left it."""

    async def fill(url):
        db = await asyncpg.connect(url)
        await postgres_schema.migrate(db)
        for table, rows in contents(FIRST_BACKUP).items():
            await db.copy_records_to_table(table, records=rows)
        await db.close()

    with monkeypatch.context() as patch:
        patch.setattr(postgres_schema, "MIGRATIONS", postgres_schema.MIGRATIONS[:1])
        wait(fill(url := postgres.new_database()))
    return url


def test_a_live_postgresql_of_version_1_is_upgraded_whole(postgres, first_database, connect, wait):
    postgres.sql(first_database, "GRANT SELECT ON ALL TABLES IN SCHEMA public TO PUBLIC")
    postgres.sql(first_database, "VACUUM (FULL, FREEZE)")
    store, then = connect(first_database), contents(FIRST_BACKUP)
    assert (store.epoch, postgres.sql(first_database, "TABLE cardnight_schema")) == ("", "6")
    for code, seq, snapshot in then["tables"]:
        assert wait(store.snapshot(code)) == (seq, snapshot)
        assert wait(store.entries(code, -1)) == [row[3] for row in then["log"] if row[0] == code]
    assert [wait(store.round(id)) for id, _, _ in then["rounds"]] == [row[2] for row in then["rounds"]]


@pytest.mark.parametrize("flags", [(), ("--single-transaction",)])
def test_each_restore_of_a_dump_has_a_new_one(postgres, first_database, connect, flags):
    first = postgres.dump(first_database)
    connect(first_database)
    dumps = [first, postgres.dump(first_database)] * 2
    copies = [postgres.restore(dump, postgres.new_database(), *flags) for dump in dumps]
    assert len({"", *(connect(url).epoch for url in copies * 2)}) == 5


def test_running_servers_agree_on_the_new_one(postgres, connect, wait):
    url = postgres.new_database()
    one, two = connect(url, "one"), connect(url, "two")
    wait(one.append(Write("T", 0, 1, "entry", "snapshot")))
    postgres.restore(postgres.dump(url), url, "--clean", "--single-transaction")
    wait(eventually(lambda: one.epoch == two.epoch != ""))
    assert (connect(url).epoch, wait(one.entries("T", -1))) == (one.epoch, ["entry"])


@pytest.mark.postgres
def test_postgresql_keeps_it_through_a_crash_and_not_through_a_failover(connect, wait):
    with Postgres() as postgres:
        store = connect(url := postgres.new_database())
        postgres.sql(url, "VACUUM (FULL, FREEZE)")
        postgres.stop()
        postgres.start()
        assert connect(url).epoch == ""
        postgres.fail_over()
        wait(eventually(lambda: store.epoch))
        assert connect(url).epoch == store.epoch


def test_a_role_that_may_not_ask_about_the_cluster_has_the_same_one(postgres, connect):
    connect(url := postgres.new_database())
    postgres.sql(
        url,
        f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'; GRANT ALL ON ALL TABLES IN SCHEMA public TO guest;"
        "REVOKE ALL ON FUNCTION pg_control_system, pg_current_wal_lsn FROM PUBLIC",
    )
    assert connect(url.replace("cards:", "guest:")).epoch == ""
