"""The time to start with an empty store, and with 100,000 finished rounds in it."""

import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from cardnight.store.sqlite import SqliteStore
from cardnight.store.sqlite_file import FILE_NAME
from tests.server.rig import Rig
from tests.serving import Server

TABLES, ROUNDS = 10_000, 10


def fill(directory: Path) -> None:
    """One table really plays its rounds, and its rows are copied under other codes."""
    with Rig(store=SqliteStore(directory)) as rig:
        players = rig.table(rules={"hand": 3})
        for number in range(ROUNDS):
            players[0].do("start", after=number)
            rig.play_round(*players)
    with closing(sqlite3.connect(directory / FILE_NAME)) as db:
        db.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
            CREATE TEMP TABLE copies AS WITH RECURSIVE counted (n) AS (
                SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {TABLES - 1}
            ) SELECT printf('%06d', n) AS copy FROM counted;
            CREATE TEMP TABLE played AS SELECT * FROM log;
            INSERT INTO log SELECT copy, seq, at, entry FROM copies CROSS JOIN played;
            INSERT INTO tables SELECT copy, seq, snapshot FROM copies CROSS JOIN tables;
            INSERT INTO rounds SELECT copy || id, copy, record FROM copies CROSS JOIN rounds;
        """)
        assert db.execute("SELECT count(*) FROM rounds").fetchone() == (TABLES * ROUNDS,)


def seconds_to_start() -> tuple[float, float]:
    """Empty and full: the median of five, from launch to the first answer at /healthz."""
    medians = []
    for full in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            server, times = Server(Path(folder)), []
            if full:
                fill(server.data)
            for _ in range(5):
                began = time.perf_counter()
                server.start()
                times.append(time.perf_counter() - began)
                server.stop()
            medians.append(statistics.median(times))
    return medians[0], medians[1]
