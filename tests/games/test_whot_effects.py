"""What a play of one card or several does. `tests/offline` asks the same of the twin."""

import pytest

from cardnight.games.whot.cards import CARDS
from cardnight.games.whot.effects import Effect, effect_of
from cardnight.games.whot.options import Rules

PLAYS = [
    ("circle-7 square-7 star-7", {}, Effect()),
    ("whot", {}, Effect("demand")),
    # Each 1 or 8 skips a player, but no play skips more than all the others.
    ("circle-1", {}, Effect("hold-on", skips=1)),
    ("circle-1 star-1", {}, Effect("hold-on", skips=2)),
    ("circle-1 cross-1 star-1", {"players": 3}, Effect("hold-on", skips=2)),
    ("circle-8 star-8", {}, Effect()),
    ("circle-8 star-8", {"suspension": True}, Effect("suspension", skips=2)),
    ("circle-8 star-8", {"suspension": True, "players": 2}, Effect("suspension", skips=1)),
    ("star-8", {"suspension": True, "star_eight": True}, Effect("suspension", skips=2)),
    ("circle-8", {"suspension": True, "star_eight": True}, Effect("suspension", skips=1)),
    ("circle-8 star-8", {"suspension": True, "star_eight": True}, Effect("suspension", skips=3)),
    ("star-8", {"suspension": True, "star_eight": True, "players": 2}, Effect("suspension", skips=1)),
    ("star-8", {"star_eight": True}, Effect()),
    ("circle-5 star-5", {"pick_three": False}, Effect()),
    ("whot", {"debt": 4, "whot_blocks": True}, Effect("demand")),
    # Each 2 or 5 adds its pick.
    ("circle-2", {}, Effect("pick-two", debt=2)),
    ("circle-2 cross-2 star-2", {}, Effect("pick-two", debt=6)),
    ("circle-2 star-2", {"two_answer": "cancel"}, Effect("pick-two", debt=4)),
    ("circle-5 star-5", {}, Effect("pick-three", debt=6)),
    # The first card answers a pick as the house rule says, and the rest add theirs.
    ("circle-2 star-2", {"debt": 4}, Effect("pick-two", debt=8)),
    ("circle-2 star-2", {"debt": 4, "two_answer": "pass"}, Effect("pick-two", debt=6)),
    ("circle-2 star-2", {"debt": 4, "two_answer": "cancel"}, Effect("pick-two", debt=2)),
    ("circle-2", {"debt": 4, "two_answer": "cancel"}, Effect("cancel")),
    ("circle-5 star-5", {"debt": 3, "five_answer": "stack"}, Effect("pick-three", debt=9)),
    ("circle-5 star-5", {"debt": 6, "five_answer": "pass"}, Effect("pick-three", debt=9)),
    ("circle-5 star-5", {"debt": 6, "five_answer": "cancel"}, Effect("pick-three", debt=3)),
    # Each 14 sends the others to market once.
    ("circle-14 cross-14", {}, Effect("general-market", markets=2)),
    # Going again is once, however many cards gave it.
    ("circle-1", {"hold_on": "again"}, Effect("hold-on", skips=3)),
    ("circle-1 star-1", {"hold_on": "again"}, Effect("hold-on", skips=3)),
    ("circle-14 cross-14", {"market_again": True}, Effect("general-market", skips=3, markets=2)),
]


def play_of(cards, players=4, debt=0, **rules):
    played = tuple(CARDS[name] for name in cards.split())
    return {"cards": played, "rules": Rules(**rules), "players": players, "debt": debt}


@pytest.mark.parametrize(("cards", "table", "effect"), PLAYS)
def test_a_play_has_the_effect_in_the_rulebook(cards, table, effect):
    assert effect_of(**play_of(cards, **table)) == effect
