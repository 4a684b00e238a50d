"""Connecting to PostgreSQL, and its schema."""

from typing import Any, Final
from urllib.parse import parse_qs, unquote, urlsplit

import asyncpg

from cardnight.store.protocol import StoreError

FAILURES: Final = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

MIGRATIONS: Final = (
    """
    CREATE TABLE log (
        code text COLLATE "C", seq integer, at bigint NOT NULL, entry text NOT NULL, PRIMARY KEY (code, seq)
    );
    CREATE TABLE tables (code text COLLATE "C" PRIMARY KEY, seq integer NOT NULL, snapshot text NOT NULL);
    CREATE TABLE rounds (
        id text COLLATE "C" PRIMARY KEY, code text COLLATE "C" NOT NULL, record text NOT NULL
    );
    CREATE INDEX rounds_by_table ON rounds (code);
    """,
)
"""Script n takes the schema from version n to n + 1. The version is the one row of `cardnight_schema`."""

_FORM: Final = "postgresql://USER:PASSWORD@HOST:PORT/NAME, with any : / ? # @ in the password percent-encoded"


async def connect(url: str, **settings: str) -> "asyncpg.Connection[Any]":
    """Raises StoreError, with one line that never holds the password."""
    try:
        parts = urlsplit(url)
        # A stray @ or / would put part of the password where the host or the name belongs.
        if parts.scheme not in ("postgresql", "postgres") or url.count("@") != min(
            1, parts.netloc.count("@")
        ):
            raise ValueError
        _ = parts.port
        return await asyncpg.connect(url, timeout=10, server_settings=settings)
    except (ValueError, OverflowError):
        raise StoreError(f"The database's address cannot be read. Write it as {_FORM}.") from None
    except FAILURES as error:
        cause = " ".join(str(getattr(error, "strerror", None) or error).split()) or "no answer"
        for password in filter(None, [parts.password, *parse_qs(parts.query).get("password", [])]):
            cause = cause.replace(password, "***").replace(unquote(password), "***")
        where = parts.netloc.rpartition("@")[2] + parts.path
        raise StoreError(f"Cannot connect to PostgreSQL at {where}: {cause.rstrip('.')}.") from None


async def migrate(db: "asyncpg.Connection[Any]") -> None:
    try:
        async with db.transaction():
            await db.execute("SELECT pg_advisory_xact_lock(hashtext('cardnight'))")  # servers start together
            if await db.fetchval("SELECT to_regclass('cardnight_schema')") is None:
                await db.execute("CREATE TABLE cardnight_schema AS SELECT 0 AS version")
            version = await db.fetchval("SELECT version FROM cardnight_schema")
            if version > len(MIGRATIONS):
                raise StoreError(
                    f"The database is from a newer Cardnight (schema {version}; this one knows "
                    f"{len(MIGRATIONS)}). Upgrade to open it."
                )
            for script in MIGRATIONS[version:]:
                await db.execute(f"{script} UPDATE cardnight_schema SET version = version + 1")
    except FAILURES as error:
        raise StoreError(f"Cannot set up the database: {str(error).splitlines()[0]}.") from None
