"""Finds the most telling thing that is true of a move, and speaks for it. `reasons.py` has the sentences."""

from typing import Final

from cardnight.bots.whot.guess import Guesses
from cardnight.bots.whot.memory import ID
from cardnight.bots.whot.position import Position
from cardnight.bots.whot.weighing import Weighed
from cardnight.games.whot.effects import call_of, effect_of
from cardnight.games.whot.moves import Move

Reason = tuple[str, dict[str, str | int]]

HOPELESS: Final = 0.005
LIKELY: Final = 50  # percent: lower odds are no reason for a move
COUNT_NEAR: Final = 6  # cards in the market
COUNT_IN_SIGHT: Final = 24


def explain(best: Weighed, guesses: Guesses) -> Reason:
    position, move = guesses.start, best.move
    playable = position.takes.intersection(position.hand)
    if not playable:
        return ("no-answer", {"count": position.debt}) if position.debt else ("no-match", {})
    after = position.after(move)
    if reason := _of_ending(best, after):
        return reason
    percent = _percent(best.chance)
    if not move.cards:
        if position.debt:
            return "save-answer", {"count": position.debt}
        near = _counts_within(position, COUNT_NEAR) and percent >= LIKELY
        return "wait-count" if near else "wait", {"percent": percent}

    card = str(move.cards[-1])
    if position.debt and after.hand:
        return ("whot-blocks", {"count": position.debt}) if move.shape else ("answer", {"card": card})
    if [other for other in position.moves() if other.cards] == [move]:
        return "only-card", {"card": card}
    if reason := _of_effect(move, after, guesses) or _of_shape(move, after, guesses):
        return reason
    if move.shape:
        return "name-best", {"shape": move.shape, "percent": percent}
    return _of_hand(move, guesses) or ("best-chance", {"card": card, "percent": percent})


def _of_ending(best: Weighed, after: Position) -> Reason | None:
    cards = best.move.cards
    if after.won and len(cards) > 1:
        return "deck-out", {"count": len(cards)}
    if best.end.won:
        return "go-out" if after.won else "chain-out", {"card": str(cards[-1])}
    if best.chance == 1:
        return "count-won", {}
    if best.chance < HOPELESS:
        return "hopeless", {}
    if best.end.market < 0:
        percent = _percent(best.chance)
        return "count-likely" if percent >= LIKELY else "count-best", {"percent": percent}
    return None


def _of_effect(move: Move, after: Position, guesses: Guesses) -> Reason | None:
    position, cards = guesses.start, move.cards
    card, seat = str(cards[-1]), position.next_seat()
    effect = effect_of(cards, position.rules, position.players, position.debt)
    if effect.debt:
        if after.market < after.debt:
            return None  # there are not that many to draw
        sure = not after.debt or guesses.at(seat, after.counts[seat]).lacks(after.takes)
        return "sure-pick" if sure else "pick", {"card": card, "seat": seat, "count": effect.debt}
    if after.goes_on and after.takes.intersection(after.hand):
        return "go-again", {"card": card}
    # With nothing to follow it, a skip that brings the turn straight back gains nothing.
    skips = 0 if after.turn == after.seat else effect.skips
    if skips > 1:
        return "skip-several", {"card": card, "count": skips}
    if len(cards) > 1:
        return "deck", {"card": card, "count": len(cards)}
    if effect.markets:
        return "general-market", {"card": card}
    return ("skip", {"card": card, "seat": seat}) if skips else None


def _of_shape(move: Move, after: Position, guesses: Guesses) -> Reason | None:
    if not _passes_on(after, guesses.start):
        return None
    card, shape, seat = str(after.top), move.shape or after.top.shape, after.turn
    held = [other.shape for other in after.hand if other.shape]
    count = sum(other == shape for other in held)
    longest = count == max(map(held.count, held), default=-1)
    rival = guesses.at(seat, after.counts[seat])
    named: dict[str, str | int] = {"shape": move.shape} if move.shape else {"card": card}
    if rival.lacks(after.takes):
        return "name-sure" if move.shape else "sure-block", {**named, "seat": seat}
    if move.shape and longest:
        return "name-long", named

    # Odds speak for a move only if no other of its kind has better.
    rest = [
        guesses.start.after(one)
        for one in guesses.start.moves()
        if one.card and one.card.is_whot == bool(move.shape)
    ]
    stuck = [_percent(1 - rival.holds(end.takes)) for end in (after, *rest) if _passes_on(end, guesses.start)]
    if guesses.informed and stuck[0] >= max(LIKELY, *stuck):
        return "name-lacking" if move.shape else "block", {**named, "seat": seat, "percent": stuck[0]}
    if shape and longest and count >= 2 and any(end.top.shape != shape for end in rest):
        return "long-shape", {"card": card, "shape": shape, "count": count}
    return None


def _of_hand(move: Move, guesses: Guesses) -> Reason | None:
    """What one card leaves in hand. Each reason is given only if no other play could claim it."""
    if len(move.cards) > 1:
        return None
    position, card = guesses.start, move.cards[0]
    facts: dict[str, str | int] = {"card": str(card)}
    rest = [one for one in position.moves() if one.cards and not one.shape and one != move]
    if not rest:
        return "keep-whot", facts
    if not call_of(card, position.rules) and all(call_of(one.cards[0], position.rules) for one in rest):
        return "keep-special", facts | {"other": str(rest[0].cards[0])}
    dearest = all(card.score > sum(other.score for other in one.cards) for one in rest)
    if dearest and _counts_within(position, COUNT_IN_SIGHT):
        return "shed-high", facts | {"count": card.score}
    return ("mix", facts) if all(_cover(move, guesses) > _cover(one, guesses) for one in rest) else None


def _cover(move: Move, guesses: Guesses) -> int:
    """How many of the unseen cards share a shape or a number with one that this play leaves in hand."""
    hand = guesses.start.after(move).hand
    return sum(
        guesses.copies[ID[card]]
        for card in guesses.kinds
        if any(card.shape == held.shape or card.number == held.number for held in hand)
    )


def _counts_within(position: Position, cards: int) -> bool:
    return position.rules.empty_market == "count" and position.market <= cards


def _passes_on(after: Position, before: Position) -> bool:
    """Whether the next player simply has to match the top card."""
    seat = before.next_seat()
    return after.turn == seat and not after.debt and after.counts[seat] == before.counts[seat]


def _percent(chance: float) -> int:
    """An estimate never claims to be sure. The small term makes a half round alike in both languages."""
    return max(1, min(99, int(100 * chance + 0.5 + 1e-9)))
