"""`cardnight backup` and `cardnight restore`."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from cardnight.store.backups import back_up, restore
from cardnight.store.protocol import StoreError
from cardnight.store.sqlite_directory import open_directory
from cardnight.store.sqlite_file import FILE_NAME
from tests.server.client import Client, create
from tests.serving import CARDNIGHT

BACKUP = Path(__file__).parent / "releases" / "1" / FILE_NAME  # of two tables

# The command, which signals itself just before its nth step that opens a database or changes a name.
STOPPED = """
import os, sys
from cardnight.cli import commands, main
signal, steps = int(sys.argv.pop(1)), [int(sys.argv.pop(1))]
def step(event, _):
    if event in ("sqlite3.connect", "os.link", "os.rename", "os.remove"):
        steps[0] -= 1
        if steps[0] == 0:
            os.kill(os.getpid(), signal)
sys.addaudithook(step)
main()
"""


def run(*arguments, **variables):
    return subprocess.run([CARDNIGHT, *arguments], capture_output=True, text=True, env=os.environ | variables)


def stopped(how, step, *arguments):
    command = [sys.executable, "-c", STOPPED, str(int(how)), str(step), *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done.returncode != 0


def opened(directory):
    """Its number of tables, and whether it is taken for a copy."""
    lock, db, epoch = open_directory(directory)
    with closing(lock), closing(db):
        return db.execute("SELECT count(*) FROM tables").fetchone()[0], bool(epoch)


def test_a_backup_of_a_running_server_is_restored_at_the_same_move(server, tmp_path):
    made, file = create(server, "cambio", bots=["easy"], start=True), tmp_path / "backup"
    with Client(server, **made) as ada:
        ada.move(ada.round["legal"][0])
        ada.until(lambda _: "0 draw" in ada.round["legal"])
        ada.move("0 draw")
        assert run("backup", file, "--data", server.data).returncode == 0
        assert ada.do("say", text="still here") == "ok"
    create(server)
    refusal = run("restore", file, "--data", server.data).stderr
    assert "Another Cardnight is using" in refusal and "Stop it, and then restore" in refusal
    server.kill()
    said = run("restore", file, "--data", server.data).stdout
    server.start()
    with Client(server, **made) as again:
        assert again.round["view"] == ada.round["view"]
    server.stop()
    assert opened(server.data) == (1, True)

    restore(Path(said.split()[-1], FILE_NAME), server.data)  # all of it is in its -wal
    assert opened(server.data) == (2, True)


def test_a_backup_overwrites_nothing_and_says_what_is_wrong(server, tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("precious")
    for file, data, cause in [
        (kept, server.data, "File exists"),
        (tmp_path / "no" / "folder", server.data, "No such file"),
        (tmp_path / "new", tmp_path, f"no {FILE_NAME}"),
    ]:
        done = run("backup", file, "--data", data)
        assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (1, 1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_a_restore_to_a_mistyped_place_says_so(tmp_path):
    assert "No database was there before" in run("restore", BACKUP, "--data", tmp_path).stdout
    assert "--data names a file" in run("restore", BACKUP, "--data", tmp_path / FILE_NAME).stderr
    assert "Name the .sqlite file" in run("restore", tmp_path, "--data", tmp_path).stderr


def test_a_backup_can_go_to_a_drive_that_has_no_links(tmp_path, monkeypatch):
    def link(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", link)
    restore(BACKUP, tmp_path / "data")
    assert back_up(tmp_path / "data", tmp_path / "backup") == (2, 0)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "data"]


@pytest.mark.parametrize(("command", "advice"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_with_postgresql_they_name_its_own_programs(tmp_path, command, advice):
    done = run(command, tmp_path / "file", "--data", tmp_path, CARDNIGHT_DATABASE="postgresql:///cards")
    assert (done.returncode, advice in done.stderr, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_backup_that_is_stopped_at_any_step_is_whole_or_absent(tmp_path, how):
    restore(BACKUP, data := tmp_path / "data")
    outcomes = set()
    for step in count(1):
        if not stopped(how, step, "backup", file := tmp_path / f"backup{step}", "--data", data):
            break
        outcomes.add(restore(file, tmp_path / "trial")[0] if file.exists() else None)
    assert outcomes == {None, (2, 0)}
    assert bool(list(tmp_path.glob(".*.partial"))) == (how == signal.SIGKILL)


def test_a_restore_that_is_killed_at_any_step_gives_the_old_or_the_new_and_loses_nothing(server, tmp_path):
    create(server)
    server.kill()
    outcomes = set()
    for step in count(1):
        data = shutil.copytree(server.data, tmp_path / str(step))
        if not stopped(signal.SIGKILL, step, "restore", BACKUP, "--data", data):
            break
        outcomes.add((opened(data)[0], *(opened(aside)[0] for aside in data.glob("replaced-*"))))
    assert outcomes == {(1,), (2, 1)}


def test_a_damaged_database_is_replaced_and_kept(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(bytes(8192))
    with pytest.raises(StoreError, match="cardnight restore"):
        opened(tmp_path)
    _, aside = restore(BACKUP, tmp_path)
    assert (opened(tmp_path), (aside / FILE_NAME).read_bytes()) == ((2, True), bytes(8192))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: b"", "not a Cardnight database"),
        (lambda whole: b"shopping list " * 100, "not a database"),
        (lambda whole: whole[:-4096], "the file is cut short"),
        (lambda whole: whole[:-10], "damaged"),
        (lambda whole: whole[:-8192] + bytes(4096) + whole[-4096:], "damaged"),
        ("PRAGMA user_version = 999", "newer Cardnight"),
        ("DROP TABLE rounds", "not a Cardnight database"),
    ],
)
def test_a_file_that_is_no_whole_backup_changes_nothing(tmp_path, spoil, cause):
    file = shutil.copy(BACKUP, tmp_path / "file")
    if callable(spoil):
        file.write_bytes(spoil(file.read_bytes()))
    else:
        with closing(sqlite3.connect(file)) as db:
            db.execute(spoil)
    with pytest.raises(StoreError, match=cause):
        restore(file, tmp_path / "data")
    assert list(tmp_path.iterdir()) == [file]
