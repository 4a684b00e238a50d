"""The reason for a move, as a key of `reasons.py` with the facts that its sentence names."""

from cardnight.bots.cambio.beliefs import Belief
from cardnight.bots.cambio.kinds import KIND_OF
from cardnight.bots.cambio.weighing import Scales
from cardnight.bots.coach import Advice
from cardnight.games.cambio.cards import Card
from cardnight.games.cambio.moves import Move

Reason = tuple[str, dict[str, str | int]]


def explain(move: Move | None, scales: Scales, legal: list[Move]) -> Advice:
    return Advice(str(move), *_reason(move, scales, legal)) if move else Advice(None, "pass")


def _reason(move: Move, scales: Scales, legal: list[Move]) -> Reason:
    table, view, rules = scales.table, scales.table.view, scales.table.kinds.rules
    cards = sorted((table.at[slot] for slot in move.places), key=lambda one: one.seat != table.seat)
    slots: dict[str, str | int] = dict(zip(("slot", "other"), (one.slot for one in cards), strict=False))
    match move.verb:
        case "cambio" if scales.chance(move) - scales.risk < _best_onward(scales, legal):
            return "call-stalled", {}
        case "cambio":
            return "call-stakes" if rules.call_stakes else "call", _odds_of_calling(scales)
        case "draw" if _fears_the_stakes(scales, legal):
            return "draw-stakes", _odds_of_calling(scales)
        case "draw":
            return "draw", {"card": str(view.top)}
        case "take" if view.top:
            return _taking(view.top, scales, any(other.verb == "draw" for other in legal))
        case "replace" if view.held:
            return _replacing(view.held, cards[0], scales)
        case "discard" if view.held:
            if match := _to_snap(view.held.rank, None, scales):
                return "discard-snap", {"card": str(view.held), "slot": match.slot}
            useful = scales.gains.ability(view.ability) > 0.5
            return "discard-ability" if useful else "discard", {"card": str(view.held)}
        case "snap":
            return "snap-own" if cards[0].seat == table.seat else "snap-other", slots | {
                "card": str(cards[0].card)
            }
        case "give":
            return "give", slots
        case "look" if view.phase == "opening":
            return "opening-nearest" if rules.opening == "nearest" else "opening", {}
        case "look" if view.ability in ("look-own", "look-other"):
            return str(view.ability), slots
        case "look":
            return "look-swap", {"slot": cards[-1].slot}
        case "swap":
            mine, theirs = cards
            better = mine.seat == table.seat != theirs.seat and mine.mean > theirs.mean
            return "swap-gain" if better else "swap-least", slots
    return "skip", {}


def _best_onward(scales: Scales, legal: list[Move]) -> float:
    return max(scales.chance(move) for move in legal if move.verb != "cambio")


def _odds_of_calling(scales: Scales) -> dict[str, str | int]:
    return {"percent": min(99, round(100 * scales.prospects.if_calling()))}


def _fears_the_stakes(scales: Scales, legal: list[Move]) -> bool:
    """A call would win most often, but would cost too much when it lost."""
    if scales.table.view.caller is not None or not scales.risk:
        return False
    return scales.prospects.if_calling() > _best_onward(scales, legal)


def _taking(top: Card, scales: Scales, may_draw: bool) -> Reason:
    gains, kind = scales.gains, KIND_OF[top]
    facts: dict[str, str | int] = {"card": str(top)}
    if not may_draw:
        return "take-only", facts
    old = max(scales.table.own, key=lambda one: gains.replacing(kind, one))
    keeps = gains.kinds.rules.take_must_replace or gains.replacing(kind, old) >= gains.discarding(kind)
    if keeps and old.rank == top.rank:
        return "take-snap", facts | {"slot": old.slot}
    if match := _to_snap(old.rank, old, scales) if keeps else _to_snap(top.rank, None, scales):
        return "take-snap", facts | {"slot": match.slot}
    if keeps:
        return "take-low", facts
    return "take-ability" if gains.ability(gains.kinds.abilities[kind]) > 0 else "take-wait", facts


def _replacing(held: Card, old: Belief, scales: Scales) -> Reason:
    if not old.card:
        return "replace-unknown", {"slot": old.slot}
    if match := old if old.rank == held.rank else _to_snap(old.rank, old, scales):
        return "replace-snap", {"card": str(old.card), "slot": old.slot, "other": match.slot}
    if scales.table.kinds.worth(held) < old.mean:
        return "replace-higher", {"card": str(old.card), "slot": old.slot}
    twins = [one for one in scales.table.own if one.rank == held.rank]
    if twins and scales.gains.future:
        return "replace-pair", {"slot": old.slot, "other": twins[0].slot}
    return "replace-least", {"slot": old.slot}


def _to_snap(rank: str | None, source: Belief | None, scales: Scales) -> Belief | None:
    """A known match that it would gain by snapping."""
    if rank is None or scales.gains.throwing(rank, source) <= 0:
        return None
    return next((one for one in scales.gains.matches.get(rank, ()) if one is not source), None)
