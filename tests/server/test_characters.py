"""The characters at a server's table."""

from random import Random

import httpx
import pytest
from msgspec import structs

from cardnight.bots.bot import seen_by
from cardnight.bots.levels import BOTS, CHARACTERS, reaction_ms
from cardnight.games.records import Record
from cardnight.games.round import replay
from cardnight.server.thinking import Thinker
from cardnight.tables import saving
from cardnight.tables.state import VERSION
from tests.server.client import Client, create
from tests.server.test_thinking import ALWAYS_DRAW, draw_and_hear_the_bot


def bots_at(player):
    return [(member["name"], member["bot"]) for member in player.table["members"] if member["bot"]]


def test_characters_sit_under_their_own_names_and_play(rig, caplog):
    (ada,) = rig.table(people=["Ada"], bots=["leopard"], start=False, rules={"preset": "naija"})
    assert ada.do("add-bot", level="hare") == ada.do("add-bot", level="leopard") == "ok"
    assert bots_at(ada) == [("Leopard", "leopard"), ("Hare", "hare"), ("Leopard 2", "leopard")]
    assert ada.do("start", after=0) == "ok"
    rig.play_round(ada)
    assert len(ada.table["match"]["rounds"]) == 1
    assert "The bot" not in caplog.text


def test_an_older_log_names_a_hosts_bot_with_a_characters_id_as_it_did(rig):
    (ada,) = rig.table(people=["Ada"], bots=["leopard"], start=False)
    opening = rig.run(rig.store.entries(ada.code, -1))[0]
    assert f'"version":{VERSION}' in opening
    table = saving.restore(ada.code, None, [opening.replace(f'"version":{VERSION}', '"version":3')])
    assert [member.name for member in table.members] == ["Ada", "Tortoise"]


def test_whots_characters_cannot_be_added_at_cambio(rig):
    (ada,) = rig.table("cambio", ["Ada"], start=False)
    assert ada.do("add-bot", level="leopard") == "unknown-bot"


@pytest.mark.parametrize(("character", "level"), [("hare", "easy"), ("leopard", "medium")])
def test_at_cambio_a_character_plays_at_the_nearest_level(rig, monkeypatch, character, level):
    class Marked:
        def choose(self, seen, random):
            return seen.legal[-1]

    monkeypatch.setitem(BOTS["cambio"], level, Marked)
    seen = seen_by(replay(Record(game="cambio", players=2, seed="1")), 0)
    seen = structs.replace(seen, legal=[*seen.legal, "marked"])
    assert rig.run(Thinker(Random(0)).choose(character, seen)) == "marked"
    assert reaction_ms(character) == reaction_ms(level)


def test_they_are_listed_and_a_hosts_bot_keeps_its_name(start_server, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class hare:\n    def choose(self, seen, random):\n        return seen.legal[-1]\n"
    )
    server = start_server("--bot", f"{tmp_path / 'mine.py'}")
    info = httpx.get(f"{server.url}/api/server", trust_env=False).json()
    assert info["bots"]["whot"] == ["easy", "medium", "hard", "hare"]
    assert info["characters"] == {"whot": list(CHARACTERS["whot"])[1:], "cambio": []}
    with Client(server, **create(server, bots=["hare"], start=True, rules=ALWAYS_DRAW)) as ada:
        assert [draw_and_hear_the_bot(ada)["kind"] for _ in range(3)] == ["draw"] * 3
    with Client(server, **create(server, bots=["crocodile"], start=True, rules=ALWAYS_DRAW)) as ada:
        assert draw_and_hear_the_bot(ada)["seat"] == 1
    assert "The bot" not in server.output
