"""`cardnight replay` tells what a play of several cards adds up to."""

import json

import pytest
from typer import Exit

from cardnight.cli.replay import replay

RIVALS = [["whot", "cross-3", "cross-7"], ["square-3"], ["square-7"]]
MARKET = ["circle-10", "circle-11", "circle-13", "cross-10", "cross-11", "cross-13"]


@pytest.mark.parametrize(
    ("cards", "rules", "replies", "ending"),
    [
        ("circle-8", {}, [], "Seat 0 plays circle-8. Suspension!\n"),
        (
            "circle-8 star-8",
            {},
            [],
            "plays circle-8. Seat 0 plays star-8. Suspension! 2 players miss a turn.\n",
        ),
        ("star-8", {"star_eight": True}, [], "Suspension! 2 players miss a turn.\n"),
        ("circle-1 star-1", {}, [], "Hold on! Continue!\n"),
        ("circle-1 star-1", {"hold_on": "skip"}, [], "Hold on! 2 players miss a turn.\n"),
        ("circle-14", {}, [], "General market! Seat 1 picks circle-10."),
        ("circle-14 cross-14", {}, [], "General market! Everyone else owes 2 cards. Seat 1 picks circle-10."),
        ("circle-2 star-2", {}, [], "Pick two! 4 are owed.\n"),
        ("circle-2", {}, ["1 play whot cross"], "Seat 1 plays whot. The pick is cancelled. I need cross!\n"),
        ("circle-7", {"semi_last_card": True}, ["0 last-card"], "Seat 0: Semi last card!\n"),
    ],
)
def test_the_words_of_a_play(tmp_path, capsys, cards, rules, replies, ending):
    deal = {"hands": [[*cards.split(), "star-3", "star-4"], *RIVALS], "pile": ["whot"], "deck": MARKET}
    record = {"game": "whot", "players": 4, "rules": {"preset": "party", **rules}, "deal": deal}
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record | {"moves": [f"0 play {cards}", *replies]}))
    with pytest.raises(Exit):
        replay([path])
    assert ending in capsys.readouterr().out
