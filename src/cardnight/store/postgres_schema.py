"""The schema in PostgreSQL."""

from typing import Final

from cardnight.store.postgres_failures import Connection
from cardnight.store.protocol import StoreError

ONE_SERVER_AT_A_TIME: Final = "SELECT pg_advisory_xact_lock(hashtext('cardnight'))"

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
    # Version 1 made its schema and the row with its version in one transaction, and no entry in that one.
    # If that is not so, this is a restored dump, and `written` is left wrong so that it gets a new epoch.
    """
    CREATE TABLE cardnight_epoch (epoch text NOT NULL, home jsonb NOT NULL, written bigint NOT NULL);
    INSERT INTO cardnight_epoch
    SELECT '', '{}', CASE
        WHEN version.xmin = made.xmin AND (version.xmin = (SELECT xmin FROM log LIMIT 1)) IS NOT TRUE
        THEN txid_current() % 4294967296 ELSE 0 END
    FROM cardnight_schema version, pg_attribute made
    WHERE attrelid = 'cardnight_schema'::regclass AND attname = 'version';
    """,
    "",  # only the log's entries changed, which an older server could not read
    "",  # a character sits under its own name, and an older server would give it another
    "",  # entries for pauses, readiness, the order of play and poor links
    "",  # tournaments' logs, and the entries of their tables
)
"""Script n takes the schema from version n to n + 1. The version is the one row of `cardnight_schema`."""


async def migrate(db: Connection) -> None:
    """Call it under `guarded`, which undoes it all if it fails."""
    if (encoding := await db.fetchval("SHOW server_encoding")) != "UTF8":
        raise StoreError(f"its encoding is {encoding}. Create one with ENCODING 'UTF8'")
    await db.execute(f"BEGIN ISOLATION LEVEL READ COMMITTED; {ONE_SERVER_AT_A_TIME}")
    if await db.fetchval("SELECT to_regclass('cardnight_schema')") is None:
        await db.execute("CREATE TABLE cardnight_schema AS SELECT 0 AS version")
    version = await db.fetchval("SELECT version FROM cardnight_schema")
    if version is None:
        raise StoreError("`cardnight_schema` is empty, as it is until a restore has finished")
    if version > len(MIGRATIONS):
        raise StoreError(
            f"it is from a newer Cardnight (schema {version}; this one knows {len(MIGRATIONS)}). "
            "Upgrade to open it"
        )
    for script in MIGRATIONS[version:]:
        await db.execute(f"{script} UPDATE cardnight_schema SET version = version + 1")
    await db.execute("COMMIT")
