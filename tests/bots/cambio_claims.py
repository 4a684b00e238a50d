"""Each of the Cambio coach's sentences as a check, and seeded positions to try them on.

For a long run: python -m tests.bots.cambio_claims ROUNDS [SEED]
"""

import sys
from collections import Counter
from functools import cached_property
from random import Random

from cardnight.arena.playing import Player, play_out
from cardnight.bots.bot import seen_by
from cardnight.bots.cambio.hard import Hard
from cardnight.games.cambio.abilities import ability_of
from cardnight.games.cambio.moves import CLOSE, Slot, read_move
from cardnight.games.cambio.options import PRESETS
from tests.bots.cambio_oracle import Oracle
from tests.games.rounds import played

HAIR = 0.01
SWAPPERS = ("jack", "queen", "king", "blind-swap")


class Person:
    """Plays as `hard` does, but for a random move now and then. A patient one never calls."""

    def __init__(self, slips, patient):
        self.slips, self.patient = slips, patient

    def choose(self, seen, random):
        if random.random() < self.slips / (5 if seen.may_pass else 1):
            return random.choice(
                [move for move in seen.legal if move.verb != "cambio" or random.random() < 0.2]
            )
        move = Hard().choose(seen, random)
        waits = self.patient and move and move.verb == "cambio" and len(seen.history) < 250
        return seen.legal[0] if waits else move


def positions(rounds, seed):
    """Every decision of every seat, in rounds of each preset in turn."""
    for number in range(rounds):
        random = Random(f"{seed}:{number}")
        size, preset = random.choice([2, 2, 2, 3, 4, 4, 6]), list(PRESETS)[number % len(PRESETS)]
        person = Person(random.choice([0, 0.05, 0.2]), patient=random.random() < 0.2)
        start = played(game="cambio", players=size, rules={"preset": preset}, seed=f"{seed}:{number}")
        steps = play_out(start, [Player("hard", person)] * size, f"{seed}:{number}")
        for round in (start, *(round for _, round in steps)):
            for seat in round.seats_to_move:
                # Most races before a call are alike: nobody knows a match.
                if not round.clock or round.view(None).caller is not None or random.random() < 0.4:
                    yield round, seat


class Hint(Oracle):
    def __init__(self, coach, round, seat):
        super().__init__(round, seat)
        self.coach, self.seen = coach, seen_by(round, seat)
        self.advice = coach.advise(self.seen, Random(0))
        self.move = self.advice.move and read_move(self.advice.move)
        self.verb = self.move.verb if self.move else "pass"
        self.places = self.move.places if self.move else ()
        facts = self.advice.facts
        self.card, self.percent = facts.get("card"), facts.get("percent")
        self.slot, self.other = (Slot(facts[name]) if name in facts else None for name in ("slot", "other"))
        self.called = self.view.caller is not None

    @cached_property
    def chances(self):
        return self.coach.chances(self.seen, Random(0))

    @cached_property
    def onward(self):
        return max(chance for move, chance in self.chances.items() if move.verb != "cambio")

    @property
    def call(self):
        return self.chances[f"{self.seat} cambio"]

    @property
    def best(self):
        """Short of a gamble on a snap, which it takes only as a last resort."""
        sound = [move for move in self.chances if move.verb != "snap" or move.places[0] in self.matches]
        return all(self.chances[self.move] >= self.chances[move] - HAIR for move in sound)

    def quotes(self, chance):
        return abs(self.percent - 100 * chance) < 1 and (0 < self.percent < 100 or chance in (0, 1))

    @cached_property
    def sequel(self):
        """What the coach really goes on to advise in this turn, if nobody else snaps."""
        round, moves = self.round.apply(self.move), []
        while not round.over and round.view(None).phase != "choosing":
            move = self.coach.choose(seen_by(round, self.seat), Random(0)) if round.legal(self.seat) else None
            moves += [move] if move else []
            round = round.apply(move or CLOSE)
        return moves

    def then(self, *verbs):
        return [move.verb for move in self.sequel[: len(verbs)]] == list(verbs)

    def then_snaps(self, slot):
        snaps = [move.places[0] for move in self.sequel if move.verb == "snap"]
        placed = any(move.verb == "replace" and slot in move.places for move in (self.move, *self.sequel))
        return snaps[:1] == [slot] and (placed or slot in self.known)

    def share(self, test):
        """Of the cards that a draw could be."""
        cards = self.draws(self.state)
        return sum(map(test, cards)) / len(cards)

    def saving(self, card):
        """The most that a card takes off the seat's known points, with a snap of a pair."""
        ranks = [self.known[slot].rank for slot in self.own if slot in self.known]
        swapped = max(0, self.highest - self.worth(card))
        return max(swapped, self.worth(card)) if card.rank in ranks else swapped

    @cached_property
    def matches(self):
        return [slot for slot in (*self.own, *self.theirs) if self.is_rank(slot, self.view.top)]

    def is_rank(self, slot, card):
        return slot in self.known and self.known[slot].rank == card.rank

    def deducible(self, slot):
        card = self.state.card_at(slot)
        return slot in self.known or {one.rank for one in self.unseen if one.shuffle == card.shuffle} == {
            card.rank
        }

    def pairs(self, card, twin, replaced):
        return not self.called and twin in self.own and twin != replaced and self.is_rank(twin, card)

    def may_gain(self, mine, theirs):
        """Not known to be no gain."""
        return None in (self.points(mine), self.points(theirs)) or self.points(mine) > self.points(theirs)

    def surely_gains(self, mine, theirs):
        known = mine in self.known and theirs in self.known
        return known and mine in self.own and theirs in self.theirs and self.may_gain(mine, theirs)


def _draws(hint):
    top = hint.view.top
    return hint.card == top and hint.chances[hint.move] >= hint.onward - HAIR and not hint.called


def _draw_is_likely_better(hint):
    top, known = hint.view.top, {card.rank for card in hint.known.values()}

    def may_be_better(card):
        lower = hint.worth(card) <= hint.worth(top) or hint.saving(card) >= hint.saving(top)
        return lower or card.rank in known or bool(ability_of(card, hint.rules))

    return _draws(hint) and hint.share(may_be_better) > 0.5


def _takes_low(hint):
    if not hint.then("replace") or hint.card != hint.view.top:
        return False
    old, worth = hint.points(hint.sequel[0].places[0]), hint.worth(hint.card)
    return worth <= 6 and (old is None or worth < old)


def _stale(hint):
    turns = [event for event in hint.seen.history if event.kind in ("draw", "take", "replace")]
    return hint.card == hint.view.top and [event.kind for event in turns[-2:]] == ["take", "take"]


def _look_sets_up_a_swap(hint):
    own = [slot for slot in hint.places if slot in hint.own] or hint.own
    theirs = [slot for slot in hint.places if slot not in hint.own] or hint.theirs
    promising = any(hint.may_gain(mine, other) for mine in own for other in theirs)
    return hint.view.ability in SWAPPERS and hint.slot in hint.places and promising and hint.best


def _skips(hint):
    if hint.view.ability not in SWAPPERS:
        useless = hint.called and not hint.view.final_turns
        return useless or all(hint.deducible(slot) for move in hint.seen.legal for slot in move.places)
    pairs = [move.places for move in hint.seen.legal if move.verb == "swap"]
    pairs = pairs or [(mine, theirs) for mine in hint.own for theirs in hint.theirs]
    return not any(hint.surely_gains(*pair) or hint.surely_gains(*pair[::-1]) for pair in pairs)


def _passes(hint):
    """No known match sheds points for nothing."""
    return not any(
        hint.points(slot) > 0 if slot in hint.own else hint.highest > hint.points(slot)
        for slot in hint.matches
    )


def _snap_would_not_help(hint):
    """It keeps a match that counts only in a last turn, as its last card, or for a gift that it owes."""
    snaps = [move for move in hint.seen.legal if move.places[0] in hint.matches]
    if hint.last:
        return bool(snaps) and (hint.wins(None) or not any(map(hint.wins, snaps)))
    return bool(snaps) and (
        hint.called
        or len(hint.own) == 1
        or bool(hint.view.debts)
        or all(move.places[0] not in hint.own or hint.points(move.places[0]) <= 0 for move in snaps)
    )


def _unseen_look(hint):
    return hint.slot in hint.places and hint.slot not in hint.known


def _swaps(hint):
    return {hint.slot, hint.other} == set(hint.places)


def _replaces_known(hint):
    return hint.places == (hint.slot,) and hint.known.get(hint.slot) == hint.card


# For each reason: the moves that it can support, and what must be so.
CLAIMS = {
    "opening": ("look", lambda h: h.view.phase == "opening" and len(set(h.chances.values())) == 1),
    "opening-nearest": ("look", lambda h: h.view.phase == "opening" and len(h.seen.legal) == 1),
    "call": ("cambio", lambda h: h.quotes(h.call) and h.percent >= 50 and h.call >= h.onward),
    "call-doubtful": ("cambio", lambda h: h.quotes(h.call) and h.percent <= 50 and h.call >= h.onward),
    "call-stakes": (
        "cambio",
        lambda h: h.rules.call_stakes and h.quotes(h.call) and h.percent >= 50 and h.best,
    ),
    "call-stalled": ("cambio", lambda h: h.turns >= 12 * h.round.players),
    "draw": ("draw", _draw_is_likely_better),
    "draw-average": ("draw", _draws),
    "draw-stale": ("draw", _stale),
    "draw-only-hope": ("draw", lambda h: h.loses(h.seen.legal[1], True) and not h.loses(h.move)),
    "draw-last": (
        "draw",
        lambda h: h.quotes(h.chances[h.move]) and h.chances[h.move] > h.chances[h.seen.legal[1]],
    ),
    "draw-stakes": ("draw take", lambda h: h.rules.call_stakes and h.quotes(h.call) and h.call > h.onward),
    "take-only": ("take", lambda h: not h.state.can_draw),
    "take-low": ("take", _takes_low),
    "take-lower": ("take", lambda h: h.sequel[0].places == (h.slot,) and h.worth(h.card) < h.points(h.slot)),
    "take-pair": ("take", lambda h: h.then("replace") and h.pairs(h.view.top, h.slot, *h.sequel[0].places)),
    "take-snap": ("take", lambda h: h.card == h.view.top and h.then_snaps(h.slot)),
    "take-ability": ("take", lambda h: h.then("discard", "look") or h.then("discard", "swap")),
    "take-wait": ("take", lambda h: h.then("discard") and h.share(lambda card: h.saving(card) > 0) < 0.6),
    "replace-higher": ("replace", lambda h: _replaces_known(h) and h.worth(h.view.held) < h.worth(h.card)),
    "replace-unknown": ("replace", lambda h: _unseen_look(h) and not h.called),
    "replace-likely": ("replace", _unseen_look),
    "replace-snap": ("replace", lambda h: _replaces_known(h) and h.other != h.slot and h.then_snaps(h.other)),
    "replace-twin": (
        "replace",
        lambda h: _replaces_known(h) and h.is_rank(h.slot, h.view.held) and h.then_snaps(h.slot),
    ),
    "replace-pair": ("replace", lambda h: h.places == (h.slot,) and h.pairs(h.view.held, h.other, h.slot)),
    "replace-least": (
        "replace",
        lambda h: h.points(h.slot) == h.highest and h.seen.legal[-1].verb != "discard",
    ),
    "discard": ("discard", lambda h: h.card == h.view.held and h.highest - h.worth(h.card) <= 2 and h.best),
    "discard-ability": ("discard", lambda h: (h.then("look") or h.then("swap")) and h.best),
    "discard-snap": ("discard", lambda h: h.is_rank(h.slot, h.view.held) and h.then_snaps(h.slot)),
    "snap-own": ("snap", lambda h: _replaces_known(h) and h.slot in h.matches and h.slot in h.own),
    "snap-other": (
        "snap",
        lambda h: (
            _replaces_known(h)
            and h.slot in set(h.matches) - set(h.own)
            and len(h.own) > sum(debt.giver == h.seat for debt in h.view.debts)
        ),
    ),
    "snap-guess": ("snap", lambda h: _unseen_look(h) and h.loses(None)),
    "snap-miss": ("snap", lambda h: h.places[0] not in h.matches and h.loses(None) and not h.loses(h.move)),
    "pass": ("pass", _passes),
    "pass-low": ("pass", lambda h: h.matches and all(s in h.own and h.points(s) <= 0 for s in h.matches)),
    "pass-match": ("pass", _snap_would_not_help),
    "give": ("give", lambda h: h.places == (h.slot,) and h.points(h.slot) in (None, h.highest) and h.best),
    "look-own": ("look", lambda h: _unseen_look(h) and h.slot in h.own and not h.called),
    "look-other": ("look", lambda h: _unseen_look(h) and h.slot in h.theirs and not h.called),
    "look-snap": ("look", lambda h: _unseen_look(h) and bool(h.view.final_turns)),
    "look-swap": ("look", _look_sets_up_a_swap),
    "look-first": ("look", lambda h: _unseen_look(h) and h.view.ability in SWAPPERS),
    "look-to-swap": ("look", lambda h: all(slot in h.known for slot in h.places) and h.then("swap")),
    "swap-gain": (
        "swap",
        lambda h: _swaps(h) and h.slot in h.own and h.other in h.theirs and not {*h.places} <= {*h.known},
    ),
    "swap-known": ("swap", lambda h: _swaps(h) and h.surely_gains(h.slot, h.other)),
    "swap-least": ("swap", lambda h: _swaps(h) and len(h.seen.legal) > 1 and h.best),
    "swap-forced": ("swap", lambda h: _swaps(h) and len(h.seen.legal) == 1),
    "skip": ("skip", _skips),
    "sure-win": ("draw take", lambda h: h.wins(h.move)),
    "lost": ("draw take", lambda h: all(h.loses(move, True) for move in h.seen.legal)),
    "long-shot": ("draw take replace discard snap give look skip", lambda h: max(h.chances.values()) < 0.02),
    "best-chance": (
        "draw take replace discard snap give look skip",
        lambda h: h.quotes(h.chances[h.move]) and h.best,
    ),
}

# What "probably" stands for, which no single position can refute: it must come true more often than not.
ODDS = {
    "swap-gain": lambda h: h.true_points(h.slot) > h.true_points(h.other),
    "replace-likely": lambda h: h.true_points(h.slot) > h.worth(h.view.held),
    "take-low": lambda h: h.then("replace") and h.true_points(*h.sequel[0].places) > h.worth(h.card),
}


def faults(hint):
    """The name of each property that this hint breaks."""
    why, options = hint.advice.why, [*hint.seen.legal, *[None] * hint.seen.may_pass]
    verbs, holds = CLAIMS[why]
    if hint.verb not in verbs.split() or not holds(hint):
        yield f"untrue: {why}"
    at_stake = hint.last or hint.verb == "cambio" or (not hint.called and hint.verb == "snap")
    # Where every call is a sure loss, as with two lone red kings, someone has to end the round.
    resigns = hint.verb == "cambio" and hint.turns >= 30 * hint.round.players
    if at_stake and not resigns and hint.loses(hint.move) and not all(map(hint.loses, options)):
        yield f"sure loss: {hint.verb}"
    if hint.move and not hint.best and why != "call-stalled":
        spared = hint.rules.call_stakes and hint.view.phase == "choosing" and hint.verb != "cambio"
        if not (spared and hint.chances[hint.move] >= hint.onward - HAIR):
            yield f"not the best chance: {hint.verb}"
    for move, chance in hint.chances.items():
        if chance in (0, 1) and not (hint.wins(move) if chance else hint.loses(move, guessing=True)):
            yield f"not certain: {move.verb} at {chance:.0f}"
        elif chance in (0, 1) and _played_out(hint, move) != chance:
            yield f"did not come true: {move.verb} at {chance:.0f}"


def _played_out(hint, move):
    end = hint.round.apply(move)
    steps = [round for _, round in play_out(end, [Player("hard", hint.coach)] * end.players, "")]
    winners = [end, *steps][-1].outcome.winners
    return (hint.seat in winners) / len(winners)


def survey(coach, rounds, seed):
    """Counts of the reasons, the faults and each "probably" that came true; and a case of each fault."""
    reasons, found, borne_out, cases = Counter(), Counter(), Counter(), {}
    for round, seat in positions(rounds, seed):
        hint = Hint(coach, round, seat)
        why = hint.advice.why
        reasons[why] += 1
        borne_out[why] += why in ODDS and ODDS[why](hint)
        for fault in set(faults(hint)):
            found[fault] += 1
            cases.setdefault(fault, (hint.advice, seat, round.record()))
    return reasons, found, +borne_out, cases


if __name__ == "__main__":
    reasons, found, borne_out, cases = survey(Hard(), int(sys.argv[1]), "".join(sys.argv[2:]))
    print(f"{reasons.total()} hints: {dict(reasons)}\nBorne out: {dict(borne_out)}\nFaults: {dict(found)}")
    print(*cases.values(), sep="\n")
    sys.exit(bool(found))
