"""A hint is advice that a person will trust. The rules judge it, on deals that fit what was seen."""

import os
from collections import Counter
from random import Random
from string import Formatter

import pytest
from msgspec import structs

import cardnight
from cardnight.bots.whot.hard import Hard, guesses_from
from cardnight.bots.whot.position import Position
from cardnight.bots.whot.reasons import REASONS
from cardnight.games.whot import WHOT
from cardnight.games.whot.deal import full_deck
from cardnight.games.whot.effects import call_of
from cardnight.games.whot.options import PRESETS
from tests.bots.test_whot import record_of

ROUNDS = int(os.environ.get("CARDNIGHT_COACH_ROUNDS", 12))
TABLES = [
    *({"preset": preset} for preset in WHOT.presets),
    {"preset": "party", "empty_market": "count", "semi_last_card": True},
    {"preset": "classic", "empty_market": "count", "hand": 8, "whots": 1},
]


class Hint:
    def __init__(self, round):
        (self.seat,) = round.seats_to_move
        self.round, self.seen, self.view = round, round.seen(self.seat), round.view(self.seat)
        self.advice = Hard().advise(self.seen, Random(0))
        self.move = next(move for move in self.seen.legal if move == self.advice.move)
        self.plays = [move for move in self.seen.legal if move.cards]
        self.after = made(round, self.move)
        self.then = self.after.view(self.seat)
        self.next_seat = (self.seat + 1) % round.players

    def deals(self, count=12):
        """The true round, and others that the seat cannot tell from it."""
        yield self.round
        for number in range(count):
            yield self.seen.sample(Random(number))

    def outcomes(self, count=12):
        return (made(deal, self.move) for deal in self.deals(count))

    def chances(self):
        return Hard().chances(self.seen, Random(0))

    def __repr__(self):
        return f"{self.advice} in {cardnight.write_record(self.round.record())}"


def made(round, move):
    round = round.apply(move)
    calls = not round.over and round.view(None).announcing is not None
    return round.apply(f"{move.seat} last-card") if calls else round


def stuck(round):
    return not any(move.cards for move in round.legal())


def followed(round, seat):
    """The round once the seat has taken its hints in a row, and others have made their forced draws."""
    for _ in range(20):
        if round.over or (round.seats_to_move != [seat] and not stuck(round)):
            break
        round = made(round, Hard().choose(round.seen(round.seats_to_move[0]), Random(0)))
    return round


def loses_at_once(round, move):
    """A pick that is paid because it cannot be answered is part of the move."""
    after = made(round, move)
    if not after.over and after.view(None).debt and stuck(after):
        after = after.apply(after.legal()[0])
    return after.over and move.seat not in after.outcome.winners


def positions(rules, number):
    """Some moves are hints and some are anything, and a player may like the market, as people do."""
    random = Random(f"{rules}:{number}")
    round = cardnight.start("whot", random.choice([2, 2, 2, 3, 4, 5]), rules=rules, seed=number)
    hoarding = random.choice([0, 0.2, 0.5])
    for _ in range(70):
        if round.over:
            return
        yield (hint := Hint(round))
        move = hint.move if random.random() < 0.6 else random.choice(hint.seen.legal)
        round = round.apply(hint.seen.legal[-1] if random.random() < hoarding else move)


@pytest.fixture(scope="module")
def hints():
    return [hint for rules in TABLES for number in range(ROUNDS) for hint in positions(rules, number)]


def test_hard_never_makes_a_move_that_it_can_see_loses_at_once_while_another_does_not(hints):
    traps = 0
    for hint in hints:
        losing = [move for move in hint.seen.legal if loses_at_once(hint.round, move)]
        if 0 < len(losing) < len(hint.seen.legal):
            traps += 1
            if hint.move in losing:
                assert not all(loses_at_once(deal, hint.move) for deal in hint.deals(500)), hint
    assert traps >= 10


def wins(round, hint):
    return round.over and round.outcome.winners == (hint.seat,)


def counted(round):
    return round.over and round.history(None)[-1].kind == "tender"


def shapes_held(hint):
    return Counter(card.shape for card in hint.then.hand if card.shape)


def quotes_its_chance(hint, percent):
    return abs(100 * hint.chances()[hint.move] - percent) <= 1


def surely_stops(hint, seat):
    return hint.then.turn == seat and all(map(stuck, hint.outcomes()))


def probably_stops(hint, seat, percent):
    return hint.then.turn == seat and 50 <= percent < 100


def pays(round, seat, count):
    before = round.view(None).counts[seat]
    return stuck(round) and round.apply(f"{seat} draw").view(None).counts[seat] == before + count


def beats(hint, others, strictly=False):
    chances = hint.chances()
    return all(chances[hint.move] >= chances[other] + 1e-9 * strictly for other in others)


def other_plays(hint):
    return [move for move in hint.plays if move != hint.move and not move.shape]


def special(hint, card):
    return call_of(card, Position.of(hint.seen).rules) is not None


def cover(hint, move):
    """The unseen cards that what is left in hand would match."""
    unseen = Counter(full_deck(Position.of(hint.seen).rules))
    unseen.subtract([*hint.view.hand, *guesses_from(hint.seen).pile])
    left = Counter(hint.view.hand) - Counter(move.cards)
    shapes, numbers = {card.shape for card in left}, {card.number for card in left}
    return sum(card.shape in shapes or card.number in numbers for card in unseen.elements())


def ends_by_count(hint, within):
    return hint.round.rules["empty_market"] == "count" and hint.view.deck <= within


TRUTHS = {
    "announce": lambda h: h.move.verb == "last-card" and len(h.view.hand) == 1,
    "announce-semi": lambda h: h.move.verb == "last-card" and len(h.view.hand) == 2,
    "no-match": lambda h: not h.plays and not h.view.debt,
    "no-answer": lambda h, count: not h.plays and h.view.debt == count,
    "save-answer": lambda h, count: (
        h.plays and len(h.then.hand) == len(h.view.hand) + count and not h.after.over
    ),
    "wait": lambda h, percent: not h.after.over and beats(h, h.plays, True) and quotes_its_chance(h, percent),
    "wait-count": lambda h, percent: ends_by_count(h, 6) and percent >= 50 and TRUTHS["wait"](h, percent),
    "go-out": lambda h, card: h.view.hand == (card,) and wins(h.after, h),
    "deck-out": lambda h, count: len(h.view.hand) == count and wins(h.after, h),
    "chain-out": lambda h, card: all(wins(followed(one, h.seat), h) for one in h.outcomes(2)),
    "count-won": lambda h: all(wins(followed(one, h.seat), h) for one in h.outcomes()),
    "count-likely": lambda h, percent: percent >= 50 and counted(followed(h.after, h.seat)),
    "count-best": lambda h, percent: beats(h, h.plays) and counted(followed(h.after, h.seat)),
    "hopeless": lambda h: all(h.chances()[move] < 0.005 for move in h.plays),
    "answer": lambda h, card: h.view.debt and len(h.then.hand) < len(h.view.hand),
    "whot-blocks": lambda h, count: h.view.debt == count and h.move.shape and not h.then.debt,
    "only-card": lambda h, card: {one for move in h.plays for one in move.cards} == {card},
    "go-again": lambda h, card: h.after.seats_to_move == [h.seat] and not stuck(h.after),
    "pick": lambda h, card, seat, count: (h.then.turn, h.then.debt) == (seat, count),
    "sure-pick": lambda h, card, seat, count: all(pays(one, seat, count) for one in h.outcomes()),
    "general-market": lambda h, card: (
        not h.after.over
        and all(
            now > was
            for seat, (was, now) in enumerate(zip(h.view.counts, h.then.counts, strict=True))
            if seat != h.seat
        )
    ),
    "skip": lambda h, card, seat: seat == h.next_seat and h.then.turn not in (seat, h.seat),
    "skip-several": lambda h, card, count: h.then.turn == (h.next_seat + count) % h.round.players != h.seat,
    "deck": lambda h, card, count: len(h.move.cards) == count > 1,
    "name-long": lambda h, shape: shapes_held(h)[shape] == max(shapes_held(h).values()),
    "name-sure": lambda h, shape, seat: surely_stops(h, seat),
    "sure-block": lambda h, card, seat: surely_stops(h, seat),
    "name-lacking": lambda h, shape, seat, percent: probably_stops(h, seat, percent),
    "block": lambda h, card, seat, percent: probably_stops(h, seat, percent),
    "name-best": lambda h, shape, percent: beats(h, h.plays) and quotes_its_chance(h, percent),
    "keep-whot": lambda h, card: any(move.shape for move in h.plays) and not (h.move.shape or other_plays(h)),
    "keep-special": lambda h, card, other: (
        other in h.then.hand
        and other in [move.card for move in h.plays]
        and [move for move in h.plays if not special(h, move.card)] == [h.move]
    ),
    "shed-high": lambda h, card, count: (
        ends_by_count(h, 24)
        and count == h.move.card.score > max(sum(one.score for one in move.cards) for move in other_plays(h))
    ),
    "mix": lambda h, card: cover(h, h.move) > max(cover(h, move) for move in other_plays(h)),
    "long-shape": lambda h, card, shape, count: (
        h.then.top.shape == shape
        and shapes_held(h)[shape] == count == max(shapes_held(h).values())
        and any(move.cards[-1].shape != shape for move in other_plays(h))
    ),
    "best-chance": lambda h, card, percent: beats(h, h.plays) and quotes_its_chance(h, percent),
}


def test_every_reason_is_true_of_the_position_and_supports_its_move(hints):
    assert set(TRUTHS) == set(REASONS)
    for hint in hints:
        why, facts = hint.advice.why, hint.advice.facts
        assert set(facts) == {name for _, name, _, _ in Formatter().parse(REASONS[why]) if name}, hint
        assert facts.get("card", hint.then.top) == hint.then.top, hint
        assert not hint.move.shape or facts.get("shape", hint.move.shape) == hint.move.shape, hint
        assert TRUTHS[why](hint, **facts), hint
    assert {hint.advice.why for hint in hints} >= set(REASONS) - {"save-answer", "count-best", "name-sure"}


def test_odds_are_seldom_given_for_what_could_be_known(hints):
    """The coach keeps odds card by card, so it misses a proof that needs several cards accounted for."""
    odds = [hint for hint in hints if hint.advice.why in ("block", "name-lacking")]
    provable = [hint for hint in odds if all(map(stuck, hint.outcomes(2000)))]
    assert len(provable) < len(odds) / 10, provable


def test_a_hint_is_the_move_that_hard_makes(hints):
    for hint in hints[::10]:
        assert hint.move == Hard().choose(hint.seen, Random(0))


def test_a_chance_of_0_or_1_is_certain(hints):
    certain = Counter()
    for hint in hints:
        if hint.view.deck < 4 or len(hint.view.hand) < 3:
            for move, chance in hint.chances().items():
                if chance in (0, 1):
                    certain[chance] += 1
                    ends = [followed(made(deal, move), hint.seat) for deal in hint.deals(3)]
                    assert all(end.over and (hint.seat in end.outcome.winners) == chance for end in ends), (
                        move,
                        hint,
                    )
    assert min(certain[0], certain[1]) >= 10


def at_an_empty_market(hand, rival, top="circle-4"):
    return Hint(cardnight.replay(record_of([hand, rival], top, market="", preset="naija")))


def test_a_big_hand_does_not_go_to_an_empty_market():
    circles = "circle-3 circle-7 circle-10 circle-11 circle-12 circle-13"
    hand = f"{circles} cross-7 cross-10 cross-11 square-3 square-10 square-13"
    hint = at_an_empty_market(hand, "triangle-3 triangle-13")
    assert hint.chances()["0 draw"] == 0
    assert hint.move.cards and not hint.after.over


def test_a_general_market_that_would_lose_the_count_is_kept():
    hint = at_an_empty_market("circle-14 circle-13 triangle-12 triangle-13 cross-11", "square-3 square-7")
    assert hint.chances()["0 play circle-14"] == hint.chances()["0 draw"] == 0
    assert hint.move == "0 play circle-13"


def lost_either_way():
    """Once seat 0 plays its 2. Every other card is in the pile, so it is known that it then cannot follow."""
    hands, market = ["square-2 cross-3", "cross-2 circle-11 square-11 circle-13"], "star-4 triangle-10"
    record = record_of(hands, "square-7", market=market, preset="naija")
    dealt = " ".join([*hands, market, "square-7"]).split()
    pile = [card for card in full_deck(PRESETS["naija"]) if card not in dealt]
    return structs.replace(record, deal=structs.replace(record.deal, pile=(*pile, "square-7")))


def test_of_two_sure_losses_it_takes_the_later():
    hint = Hint(cardnight.replay(lost_either_way()).apply("0 play square-2").apply("0 last-card"))
    assert hint.chances() == {"1 play cross-2": 0, "1 draw": 0}
    assert hint.move == "1 draw"


def test_a_small_hand_ends_the_round_by_count():
    hint = at_an_empty_market("circle-3 cross-1", "square-3 square-7 star-7 star-8")
    assert (hint.move, hint.advice.why) == ("0 draw", "count-won")
    assert wins(hint.after, hint)
