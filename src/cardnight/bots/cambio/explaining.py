"""The reason for a move, as a key of `reasons.py` with the facts that its sentence names.

Each sentence is given only where its claim holds. Where none does, the hint quotes the move's chance.
"""

from typing import Final

from cardnight.bots.cambio.beliefs import Belief
from cardnight.bots.cambio.kinds import KIND_OF, KINDS, SWAPPERS
from cardnight.bots.cambio.planning import plan
from cardnight.bots.cambio.weighing import RESIGNS_FROM_LAP, REUSES, Scales
from cardnight.bots.coach import Advice
from cardnight.games.cambio.cards import Card
from cardnight.games.cambio.moves import Move

Reason = tuple[str, dict[str, str | int]]

LITTLE: Final = 2  # points
SLIGHT: Final = 0.01  # a chance
LIKELY: Final = 0.6


def explain(scales: Scales) -> Advice:
    move = scales.best()
    if move is None:
        return Advice(None, _passing(scales))
    return Advice(str(move), *(_decided(move, scales) or _reason(move, scales) or _by_chance(move, scales)))


def _decided(move: Move, scales: Scales) -> Reason | None:
    """At the start of the last turn, what is certain matters more than any card."""
    if not (endgame := scales.endgame) or move.verb not in ("draw", "take") or len(scales.legal) < 2:
        return None
    draw, take = map(endgame.chance, scales.legal)
    if endgame.chance(move) == 1:
        return "sure-win", {}
    if draw == take == 0:
        return "lost", {}
    return ("draw-only-hope", {"card": str(scales.table.view.top)}) if take == 0 and draw > SLIGHT else None


def _by_chance(move: Move, scales: Scales) -> Reason:
    call = scales.legal[-1]
    if call.verb == "cambio" and scales.chance(call) > scales.onward:
        return "draw-stakes", _percent(call, scales)
    return ("long-shot", {}) if scales.chance(move) < SLIGHT else ("best-chance", _percent(move, scales))


def _reason(move: Move, scales: Scales) -> Reason | None:
    table, view = scales.table, scales.table.view
    cards = sorted((table.at[slot] for slot in move.places), key=lambda one: one.seat != table.seat)
    match move.verb:
        case "cambio":
            return _calling(move, scales)
        case "draw" if view.top:
            return _drawing(view.top, scales)
        case "take" if view.top:
            return _taking(move, view.top, scales)
        case "replace" if view.held:
            return _replacing(move, view.held, cards[0], scales)
        case "discard" if view.held:
            return _discarding(move, view.held, scales)
        case "snap":
            return _snapping(cards[0], scales)
        case "give":
            worse = any(one.card and cards[0].card and one.mean > cards[0].mean for one in table.own)
            return None if worse else ("give", {"slot": cards[0].slot})
        case "look" if view.phase == "opening":
            return "opening-nearest" if table.kinds.rules.opening == "nearest" else "opening", {}
        case "look":
            return _looking(cards, scales)
        case "swap":
            return _swapping(cards[0], cards[1], scales)
    return _skipping(scales)


def _percent(move: Move, scales: Scales) -> dict[str, str | int]:
    chance = scales.chance(move)
    return {"percent": int(100 * chance) if chance in (0, 1) else max(1, min(99, round(100 * chance)))}


def _calling(call: Move, scales: Scales) -> Reason:
    chance = scales.chance(call)
    if not scales.call.pays or chance < scales.onward or scales.table.laps >= RESIGNS_FROM_LAP:
        return "call-stalled", {}
    if chance < 0.5:
        return "call-doubtful", _percent(call, scales)
    return "call-stakes" if scales.table.kinds.rules.call_stakes else "call", _percent(call, scales)


def _drawing(top: Card, scales: Scales) -> Reason | None:
    table, (draw, take, *_) = scales.table, scales.legal
    if scales.endgame:
        better = scales.chance(draw) - scales.chance(take)
        return ("draw-last", {"card": str(top)} | _percent(draw, scales)) if better > SLIGHT else None
    if scales.chance(scales.legal[-1]) > scales.onward:
        return None
    if table.reuses >= REUSES and scales.gains.holding(KIND_OF[top]) > scales.gain(draw):
        return "draw-stale", {"card": str(top)}
    gains, kinds = scales.gains, table.kinds
    if any(
        one.rank and one.mean > kinds.worth(top) and gains.throwing(one.rank, one) < -LITTLE
        for one in table.own
    ):
        return None  # the card would help, but what it replaced would hand a rival a snap
    taken, better = gains.holding(KIND_OF[top], not kinds.rules.take_must_replace), 0.0
    for kind, odds in table.draws:
        useful = (
            kinds.worths[kind] <= kinds.worth(top)
            or kinds.abilities[kind]
            or KINDS[kind].rank in gains.matches
        )
        better += odds if useful and gains.holding(kind) > taken else 0
    return "draw" if better > LIKELY else "draw-average", {"card": str(top)}


def _taking(take: Move, top: Card, scales: Scales) -> Reason | None:
    table, gains = scales.table, scales.gains
    facts: dict[str, str | int] = {"card": str(top)}
    if scales.legal[0].verb != "draw":
        return "take-only", facts
    _, use, *rest = plan(table, take)
    if match := _sure_snap(rest, top, use, scales):
        return "take-snap", facts | {"slot": match}
    if use.verb == "discard":
        if rest and rest[0].verb in ("look", "swap"):
            return "take-ability", facts
        helps = sum(odds for kind, odds in table.draws if _helps(kind, scales))
        return ("take-wait", facts) if helps < 0.5 else None
    old, worth = table.at[use.places[0]], table.kinds.worth(top)
    outdone = sum(odds for kind, odds in table.draws if gains.holding(kind) >= gains.holding(KIND_OF[top]))
    if worth < table.kinds.average and outdone < 0.5 and _above(old, table.imagine(top, 0), scales):
        return "take-low", facts
    if twin := _twin(top, old, scales):
        return "take-pair", facts | {"slot": twin.slot}
    if old.card and worth < old.mean:
        return "take-lower", facts | {"slot": old.slot}
    return None


def _helps(kind: int, scales: Scales) -> bool:
    own = scales.table.own
    return any(one.mean > scales.table.kinds.worths[kind] or one.rank == KINDS[kind].rank for one in own)


def _replacing(move: Move, held: Card, old: Belief, scales: Scales) -> Reason | None:
    table, slot = scales.table, old.slot
    lower = _above(old, table.imagine(held, 0), scales)
    if not old.card:
        if scales.endgame:  # there is no later turn in which to use what it knows
            return ("replace-likely", {"slot": slot}) if lower else None
        return "replace-unknown", {"slot": slot}
    if match := _sure_snap(plan(table, move)[1:], held, move, scales):
        facts: dict[str, str | int] = {"card": str(old.card), "slot": slot}
        return ("replace-twin", facts) if match == slot else ("replace-snap", facts | {"other": match})
    if lower:
        return "replace-higher", {"card": str(old.card), "slot": slot}
    if twin := _twin(held, old, scales):
        return "replace-pair", {"slot": slot, "other": twin.slot}
    forced = scales.legal[-1].verb != "discard"
    return ("replace-least", {"slot": slot}) if forced and not _holds_over(old.mean, scales) else None


def _discarding(move: Move, held: Card, scales: Scales) -> Reason | None:
    facts: dict[str, str | int] = {"card": str(held)}
    _, *rest = plan(scales.table, move)
    if match := _sure_snap(rest, held, move, scales):
        return "discard-snap", facts | {"slot": match}
    if rest and rest[0].verb in ("look", "swap"):
        return "discard-ability", facts
    return None if _holds_over(scales.table.kinds.worth(held) + LITTLE, scales) else ("discard", facts)


def _sure_snap(rest: list[Move], held: Card, use: Move, scales: Scales) -> str | None:
    """The slot that a plan snaps first, unless that is a guess."""
    if not rest or rest[0].verb != "snap":
        return None
    slot = rest[0].places[0]
    at = scales.table.at
    thrown = at[use.places[0]].rank if use.places else held.rank
    return str(slot) if thrown and thrown == (held.rank if slot in use.places else at[slot].rank) else None


def _twin(card: Card, old: Belief, scales: Scales) -> Belief | None:
    """Another of its cards that this one would pair with, to be thrown together in a later turn."""
    twins = (one for one in scales.table.own if one is not old and one.rank == card.rank and one.mean > 0)
    return None if scales.endgame else next(twins, None)


def _holds_over(worth: float, scales: Scales) -> bool:
    return any(one.card and one.mean > worth for one in scales.table.own)


def _above(one: Belief, other: Belief, scales: Scales) -> bool:
    """Whether one card more likely than not counts more than the other."""
    worths = scales.table.kinds.worths
    pairs = (
        odds * theirs
        for kind, odds in one.odds
        for rival, theirs in other.odds
        if worths[kind] > worths[rival]
    )
    return sum(pairs) > 0.5


def _snapping(one: Belief, scales: Scales) -> Reason | None:
    table = scales.table
    if not one.card:
        return "snap-guess", {"slot": one.slot}
    if table.view.top and one.rank != table.view.top.rank:
        return "snap-miss", {}
    facts: dict[str, str | int] = {"card": str(one.card), "slot": one.slot}
    if one.seat == table.seat:
        return "snap-own", facts
    owed = sum(debt.giver == table.seat for debt in table.view.debts)
    return ("snap-other", facts) if len(table.own) > owed else None


def _passing(scales: Scales) -> str:
    table, top = scales.table, scales.table.view.top
    matches = [one for one in (*table.own, *table.targets) if top and one.rank == top.rank]
    if not matches:
        return "pass"
    return "pass-low" if all(one.seat == table.seat and one.mean <= 0 for one in matches) else "pass-match"


def _looking(cards: list[Belief], scales: Scales) -> Reason | None:
    table, ability = scales.table, scales.table.view.ability
    if ability in SWAPPERS:
        own = [one for one in cards if one.seat == table.seat] or table.own
        theirs = [one for one in cards if one.seat != table.seat] or table.targets
        if any(_above(mine, other, scales) for mine in own for other in theirs):
            return "look-swap", {"slot": cards[-1].slot}
    unseen = next((one for one in cards if not one.card), None)
    if unseen is None:
        return ("look-to-swap", {}) if ability in SWAPPERS else None
    if scales.endgame and ability in SWAPPERS:
        return "look-first", {"slot": unseen.slot}
    if scales.endgame:
        return "look-snap", {"slot": unseen.slot}
    return "look-own" if unseen.seat == table.seat else "look-other", {"slot": unseen.slot}


def _swapping(mine: Belief, theirs: Belief, scales: Scales) -> Reason:
    slots: dict[str, str | int] = {"slot": mine.slot, "other": theirs.slot}
    if len(scales.legal) == 1 and not _above(mine, theirs, scales):
        return "swap-forced", slots
    if not (mine.seat == scales.table.seat != theirs.seat and _above(mine, theirs, scales)):
        return "swap-least", slots
    return "swap-known" if mine.card and theirs.card else "swap-gain", slots


def _skipping(scales: Scales) -> Reason | None:
    """A known card of its own that counts more than a rival's is a gain, in points at least."""
    table = scales.table
    lower = any(one.card and _holds_over(one.mean, scales) for one in table.targets)
    if table.view.phase == "swapping":
        pairs = [
            sorted(map(table.at.__getitem__, move.places), key=lambda one: one.seat != table.seat)
            for move in scales.legal[:-1]
        ]
        lower = any(
            a.card and b.card and a.seat == table.seat != b.seat and a.mean > b.mean for a, b in pairs
        )
    return None if lower and table.view.ability in SWAPPERS else ("skip", {})
