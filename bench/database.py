"""What a move costs PostgreSQL, and whether a snap is fair between two servers on it."""

import asyncio

from bench.load import measure, serving
from bench.snap import RACES, Rival, share_won
from tests.services import Postgres


def cost(postgres: Postgres, servers: int) -> None:
    url = postgres.new_database()
    before = postgres.sql(url, "SELECT pg_current_wal_lsn()")
    figures = measure(
        "cardnight",
        tables=250,
        think_ms=500,
        seconds=15,
        flags=["--database", url],
        servers=servers,
        database_pid=postgres.pid,
    )
    stored = " + ".join(f"pg_total_relation_size('{table}')" for table in ("log", "tables", "rounds"))
    wal, kept = (
        float(postgres.sql(url, f"SELECT ({size}) / (SELECT count(*) FROM log)"))
        for size in (f"pg_current_wal_lsn() - '{before}'", stored)
    )
    print(f"  {servers} at a table {figures}")
    print(f"    {wal:.0f} bytes of WAL and {kept:.0f} stored for an entry", flush=True)


def main() -> None:
    with Postgres() as postgres:
        print("250 tables of Whot, each with a move every half second. Elsewhere is PostgreSQL.")
        cost(postgres, servers=1)
        cost(postgres, servers=4)
        flags = ["--database", postgres.new_database()]
        with serving("cardnight", *flags) as (_, far), serving("cardnight", *flags) as (_, near):
            urls = [f"http://127.0.0.1:{port}" for port in (far, near)]
            fair = asyncio.run(share_won(urls, RACES, Rival()))
    print(f"Between two servers, the quicker hand won {fair:.1%} of {RACES} races")


if __name__ == "__main__":
    main()
