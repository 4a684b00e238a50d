"""Finds the most telling thing that is true of a move. `reasons.py` has the sentences."""

from cardnight.bots.whot.guess import Guesser
from cardnight.bots.whot.position import Position
from cardnight.games.whot.cards import Card
from cardnight.games.whot.effects import effect_of
from cardnight.games.whot.moves import Move

Reason = tuple[str, dict[str, str | int]]


def explain(move: Move, chance: float, position: Position, guess_at: Guesser) -> Reason:
    playable = position.takes.intersection(position.hand)
    if not move.card:
        if position.debt:
            return "save-answer" if playable else "no-answer", {"count": position.debt}
        return "wait" if playable else "no-match", {}

    card, end = str(move.cards[-1]), position.after(move)
    if chance == 1:
        if end.won and len(move.cards) > 1:
            return "deck-out", {"count": len(move.cards)}
        return "go-out" if end.won else "chain-out", {"card": card}
    if position.debt and end.hand:
        return ("whot-blocks", {"count": position.debt}) if move.shape else ("answer", {"card": card})
    if [other for other in position.moves() if other.cards] == [move]:
        return "only-card", {"card": card}
    if reason := _of_effect(move.cards, position, end) or _of_shape(move, end, guess_at):
        return reason
    if not move.shape and any(other.is_whot for other in playable):
        return "keep-whot", {"card": card}
    return "best-chance", {"card": card, "percent": _percent(chance)}


def _of_effect(cards: tuple[Card, ...], position: Position, end: Position) -> Reason | None:
    card, seat, rules = str(cards[-1]), position.next_seat(), position.rules
    effect = effect_of(cards, rules, position.players, position.debt)
    if effect.debt:
        count = end.debt or end.counts[seat] - position.counts[seat]
        return "pick" if end.debt else "sure-pick", {"card": card, "seat": seat, "count": count}
    if end.goes_on and end.takes.intersection(end.hand):
        return "go-again", {"card": card}
    again = effect.markets or (effect.call == "hold-on" and rules.hold_on == "again")
    if effect.skips > 1 and not again:
        return "skip-several", {"card": card, "count": effect.skips}
    if len(cards) > 1:
        return "deck", {"card": card, "count": len(cards)}
    if effect.markets:
        return "general-market", {"card": card}
    if effect.skips:
        return "skip", {"card": card, "seat": seat}
    return None


def _of_shape(move: Move, end: Position, guess_at: Guesser) -> Reason | None:
    card, shape = str(end.top), move.shape or end.top.shape
    held = [other.shape for other in end.hand if other.shape]
    count = sum(other == shape for other in held)
    stuck = 1 - guess_at(end.turn, end.counts[end.turn]).holds(end.takes)
    odds: dict[str, str | int] = {"seat": end.turn, "percent": _percent(stuck)}
    if move.shape:
        if count and count == max(map(held.count, held)):
            return "name-long", {"shape": move.shape}
        return "name-lacking", {"shape": move.shape, **odds}
    if stuck >= 0.5:
        return "block", {"card": card, **odds}
    if shape and count >= 2:
        return "long-shape", {"card": card, "shape": shape, "count": count}
    return None


def _percent(chance: float) -> int:
    """An estimate never claims to be sure."""
    return max(1, min(99, int(100 * chance + 0.5)))
