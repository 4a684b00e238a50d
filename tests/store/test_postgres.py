"""Reaching PostgreSQL, and moving in from SQLite."""

import asyncio
import shutil
import subprocess
from pathlib import Path

import pytest

from cardnight.store.copying import copy_store
from cardnight.store.protocol import StoreError
from cardnight.store.sqlite_file import FILE_NAME
from tests.server.client import Client, create
from tests.services import PASSWORD
from tests.serving import CARDNIGHT, free_port


def run(*arguments):
    return subprocess.run([CARDNIGHT, *arguments], capture_output=True, text=True, timeout=120)


def refusal(url):
    done = run("serve", "--host", "127.0.0.1", "--port", "0", "--no-browser", "--database", url)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    return done.stderr


def test_a_wrong_address_or_password_is_one_line_without_the_password(postgres):
    url = postgres.new_database()
    for wrong, cause in [
        (url.replace(PASSWORD, "horse-wrong"), "password authentication failed"),
        (url.replace(str(postgres.port), str(free_port())), "Cannot connect to PostgreSQL at 127.0.0.1"),
        (url + "x", "does not exist"),
        (url.replace(PASSWORD, "5/horse"), "percent-encoded"),
        (url.replace(PASSWORD, "a@horse"), "percent-encoded"),
        (url.replace("postgresql", "mysql"), "postgresql://USER"),
    ]:
        said = refusal(wrong)
        assert cause in said
        assert "horse" not in said


def test_a_database_from_a_newer_release_is_refused_untouched(postgres):
    url = postgres.new_database()
    postgres.sql(url, "CREATE TABLE cardnight_schema AS SELECT 999 AS version")
    assert "newer Cardnight" in refusal(url)
    assert postgres.sql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "1"


def test_a_copied_table_plays_on(postgres, server, start_server):
    url, made = postgres.new_database(), create(server, bots=["easy"], start=True)
    copy = ("copy", "--data", server.data, "--database", url)
    with Client(server, **made) as ada:
        assert ada.do("say", text="Ọ dàbọ̀") == "ok"
        assert "Another Cardnight is using" in run(*copy).stderr
    server.stop()
    assert "Copied and checked 1 table(s)" in run(*copy).stdout
    assert "holds tables already" in run(*copy).stderr
    with Client(start_server("--database", url), **made) as again:
        assert again.round["view"] == ada.round["view"]
        assert again.move(again.round["legal"][0]) == "ok"


def test_a_copy_that_does_not_read_back_the_same_is_not_kept(postgres, start_server, tmp_path):
    url = postgres.new_database()
    start_server("--database", url).stop()
    postgres.sql(
        url,
        "CREATE FUNCTION spoil() RETURNS trigger AS "
        "$$ BEGIN NEW.record := '{}'; RETURN NEW; END $$ LANGUAGE plpgsql;"
        "CREATE TRIGGER spoil BEFORE INSERT ON rounds FOR EACH ROW EXECUTE FUNCTION spoil()",
    )
    shutil.copy(Path(__file__).parent / "releases" / "1" / FILE_NAME, tmp_path)
    with pytest.raises(StoreError, match="`rounds` did not read back"):
        asyncio.run(copy_store(tmp_path, url))
    assert postgres.sql(url, "SELECT count(*) FROM log") == "0"
