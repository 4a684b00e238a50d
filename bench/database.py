"""What a move costs PostgreSQL, and whether a snap is fair between two servers on it."""

import asyncio
import json
from dataclasses import asdict

from bench.load import measure, serving
from bench.snap import RACES, share_won
from tests.services import Postgres


def main() -> None:
    with Postgres() as postgres:
        url = postgres.new_database()
        flags = ["--database", url]
        before = postgres.sql(url, "SELECT pg_current_wal_lsn()")
        figures = measure(
            "cardnight", tables=250, think_ms=250, seconds=15, flags=flags, database_pid=postgres.pid
        )
        each = " / (SELECT count(*) FROM log)"
        stored = " + ".join(f"pg_total_relation_size('{table}')" for table in ("log", "tables", "rounds"))
        sizes = {
            "wal_bytes_an_entry": float(
                postgres.sql(url, f"SELECT (pg_current_wal_lsn() - '{before}'){each}")
            ),
            "stored_bytes_an_entry": float(postgres.sql(url, f"SELECT ({stored}){each}")),
        }
        with serving("cardnight", *flags) as (_, far), serving("cardnight", *flags) as (_, near):
            urls = [f"http://127.0.0.1:{port}" for port in (far, near)]
            fair = asyncio.run(share_won(urls, RACES, compensated=True))
    results = asdict(figures) | sizes | {"quicker_hand_won": fair}
    print(json.dumps({name: round(value, 3) for name, value in results.items()}))


if __name__ == "__main__":
    main()
