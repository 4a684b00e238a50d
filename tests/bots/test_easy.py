from collections import Counter
from random import Random

import pytest

from cardnight.bots.bot import seen_by
from cardnight.bots.cambio.memory import Memory
from cardnight.bots.levels import BOTS
from cardnight.games.protocol import Deal
from cardnight.games.records import Record
from cardnight.games.round import replay


def position(game, hands, top, deck="", moves=(), **rules):
    deal = Deal(tuple(tuple(hand.split()) for hand in hands), (top,), tuple(deck.split()))
    return replay(Record(game=game, players=len(hands), rules=rules, deal=deal, moves=tuple(moves)))


def test_whot_picks_among_cards_and_then_among_shapes():
    seen = seen_by(position("whot", ["whot circle-3 star-4", "cross-3"], "circle-7"), 0)
    random = Random(1)
    moves = Counter(BOTS["whot"]["easy"]().choose(seen, random) for _ in range(1000))
    assert 450 < moves["0 play circle-3"] < 550
    assert set(moves) == set(seen.legal)


def test_whot_decks_at_random_and_a_card_with_partners_is_no_likelier():
    round = position("whot", ["circle-3 circle-4 star-4 triangle-4", "cross-3"], "circle-7", decking=True)
    seen, random = seen_by(round, 0), Random(1)
    moves = Counter(BOTS["whot"]["easy"]().choose(seen, random) for _ in range(1000))
    assert 450 < moves["0 play circle-3"] < 550
    assert set(moves) == set(seen.legal)


def test_whot_announces_its_last_card():
    round = position("whot", ["circle-3 star-4", "cross-3"], "circle-7", moves=["0 play circle-3"])
    assert BOTS["whot"]["easy"]().choose(seen_by(round, 0), Random(1)) == "0 last-card"


@pytest.mark.parametrize("preset", ["classic", "traditional"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_cambio_bots_snap_and_end_their_rounds_by_calling(preset, players):
    random, bot, verbs = Random(players), BOTS["cambio"]["easy"](), Counter()
    for seed in range(10):
        round = replay(Record(game="cambio", players=players, rules={"preset": preset}, seed=str(seed)))
        while not round.over:
            moves = (bot.choose(seen_by(round, seat), random) for seat in round.seats_to_move)
            move = next(filter(None, moves), None) or round.clock.move
            verbs[move.verb] += 1
            round = round.apply(move)
    assert verbs["cambio"] >= 5
    assert verbs["snap"] > 0


def test_a_memory_follows_a_card_that_is_swapped_given_or_replaced():
    def known(round):
        return {place: found.card for place, found in Memory(round.history(0)).places.items()}

    looks = ["0 look 0.0 0.1", "1 look 1.0 1.1"]
    round = position("cambio", ["AS 2S 3S", "5H QH 7H"], "9C", "QD 4D 6D", [*looks, "0 draw", "0 discard"])
    for move in ("0 snap 1.1", "close", "0 give 0.0"):
        round = round.apply(move)
    assert known(round) == {"1.1": "AS", "0.1": "2S"}
    round = round.apply("0 look 1.2").apply("0 swap 0.1 1.2")
    assert known(round) == {"1.1": "AS", "1.2": "2S", "0.1": "7H"}
    round = round.apply("1 draw").apply("1 replace 1.1")
    assert known(round) == {"1.2": "2S", "0.1": "7H"}
