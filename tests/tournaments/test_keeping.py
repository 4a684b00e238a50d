"""A tournament in the real stores: backups, copies, old releases and `--keep-days`."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from cardnight.store.backups import back_up, restore
from cardnight.store.copying import copy_store
from cardnight.store.postgres import PostgresStore
from cardnight.store.protocol import TOURNAMENT
from cardnight.store.sqlite import SqliteStore
from cardnight.store.sqlite_file import FILE_NAME
from cardnight.tournaments import log
from tests.store.test_releases import RELEASES, holds
from tests.tournaments.guests import gather, play, play_stage, visit

DAY = 86_400


def use(rig, store):
    rig.run(rig.store.close())
    rig.store = store
    rig.crash()


def in_postgres(rig, postgres, url):
    postgres.settle()
    use(rig, rig.run(PostgresStore.open(url, "tests")))


def finish(rig, guests):
    ada = guests[0]
    play(rig, guests, until=lambda: ada.status == "finished" or not (ada.status == "playing" or ada.start()))
    assert (ada.progress["stage"], ada.tables()[0]["final"]) == (3, True)


def in_its_second_stage(rig, folder):
    """On a database of the first release."""
    folder.mkdir()
    shutil.copy(RELEASES / "1" / FILE_NAME, folder)
    use(rig, SqliteStore(folder))
    guests = gather(rig, 6, table_size=3)
    play_stage(rig, guests)
    guests[0].start()
    return guests


def check_it_goes_on(rig, guests):
    before = guests[0].state["members"], guests[0].state["tables"], guests[0].own
    for guest in guests:
        guest.connect()
    assert (guests[0].state["members"], guests[0].state["tables"], guests[0].own) == before
    finish(rig, guests)


def test_it_goes_on_from_a_backup(rig, tmp_path):
    guests = in_its_second_stage(rig, tmp_path / "data")
    assert back_up(tmp_path / "data", tmp_path / "backup") == (2 + 4, 1)
    restore(tmp_path / "backup", tmp_path / "restored")
    use(rig, SqliteStore(tmp_path / "restored"))
    check_it_goes_on(rig, guests)


def test_it_goes_on_from_a_copy_in_postgres(rig, tmp_path, postgres):
    guests, url = in_its_second_stage(rig, tmp_path / "data"), postgres.new_database()
    use(rig, SqliteStore(tmp_path))
    counts = asyncio.run(copy_store(tmp_path / "data", url))
    assert (counts["tables"], counts["tournaments"]) == (6, 1)
    in_postgres(rig, postgres, url)
    check_it_goes_on(rig, guests)


@pytest.mark.parametrize("store", ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def test_its_tables_are_kept_for_as_long_as_it_is_and_go_with_it(rig, tmp_path, request, store):
    if store == "sqlite":
        use(rig, SqliteStore(tmp_path))
    else:
        postgres = request.getfixturevalue("postgres")
        in_postgres(rig, postgres, postgres.new_database())
    (host,) = rig.table(people=["Host"], start=False)
    ada, *_ = guests = gather(rig, 4)
    play_stage(rig, guests)
    keys, replay = (
        [host.code, ada.own["table"]["code"], TOURNAMENT + ada.code],
        ada.own["rounds"][0]["replay"],
    )

    def kept(days):
        rig.crash(down_for=days * DAY)
        rig.run(rig.tournaments.purge(keep_days=30))
        rig.run(rig.tables.purge(keep_days=30))
        return [
            *(key in rig.run(rig.store.latest(keys)) for key in keys),
            bool(rig.run(rig.store.round(replay))),
        ]

    assert kept(20) == [True, True, True, True]
    ada.connect()
    assert kept(20) == [False, True, True, True]
    assert kept(20) == [False, False, False, False]


@pytest.mark.parametrize(
    "file", sorted(RELEASES.glob("*/tournament.json")), ids=lambda file: file.parent.name
)
def test_a_released_tournament_opens_and_plays_on(rig, tmp_path, file: Path):
    then = json.loads(file.read_text("utf-8"))
    shutil.copy(file.with_name(FILE_NAME), tmp_path)
    rig.ids = iter(range(10_000, 20_000))  # past those in the log
    rig.clock.time += DAY * 1000
    use(rig, SqliteStore(tmp_path))
    guests = [visit(rig, then["code"], token) for token in then["tokens"]]
    assert holds(guests[0].state, then["view"])
    entries = rig.run(rig.store.entries(TOURNAMENT + then["code"], -1))
    assert log.restore(then["code"], None, entries) == rig.tournaments.open[then["code"]].live.tournament
    finish(rig, guests)
