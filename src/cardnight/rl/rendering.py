"""A round as text, from one seat's point of view."""

from collections.abc import Callable, Iterator
from typing import Final

from gymnasium import logger

from cardnight.bots.bot import Seen, seen_by
from cardnight.bots.cambio.memory import Memory
from cardnight.games.cambio.moves import slot_at
from cardnight.games.cambio.view import CambioView
from cardnight.games.errors import quoted
from cardnight.games.round import Round
from cardnight.games.whot.view import WhotView

RENDER_MODES: Final = ("human", "ansi")


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"`render_mode` cannot be {quoted(mode)}. It is {', '.join(RENDER_MODES)} or None.")
    return mode


def render(mode: str | None, round: Round, seat: int) -> str | None:
    """`ansi` gives the text, and `human` prints it."""
    if mode is None:
        logger.warn("There is nothing to render: make the environment with render_mode='ansi' or 'human'.")
        return None
    text = "\n".join(_lines(round, seat))
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


def _lines(round: Round, seat: int) -> Iterator[str]:
    yield f"{round.game.title()}, as seat {seat} knows it"
    moves = [move for move, _ in round.moves(seat) if move]
    own = max((number for number, move in enumerate(moves) if move.seat == seat), default=0)
    if moves:
        yield f"Last moves: {', '.join(moves[own:])}"
    yield from _TABLES[round.game](seen_by(round, seat))
    if outcome := round.outcome:
        winners = " and ".join(f"seat {winner}" for winner in outcome.winners)
        yield f"Won by {winners}. Scores: {', '.join(map(str, outcome.scores))}"


def _whot(seen: Seen) -> Iterator[str]:
    view: WhotView = seen.view
    yield _facts(
        top=view.top,
        market=view.deck,
        turn=view.turn,
        demand=view.demand,
        debt=view.debt or None,
        announcing=view.announcing,
    )
    for seat, count in enumerate(view.counts):
        hand = view.hands[seat] if view.hands else view.hand if seat == seen.seat else "?" * count
        yield f"Seat {seat}: {' '.join(hand) or 'no cards'}"


def _cambio(seen: Seen) -> Iterator[str]:
    view: CambioView = seen.view
    yield _facts(
        top=view.top,
        deck=view.deck,
        turn=view.turn,
        phase=view.phase,
        held=view.held,
        ability=view.ability,
        caller=view.caller,
    )
    faces = {place: found.card for place, found in Memory(seen.history).places.items()}
    for seat, hand in enumerate(view.hands or ()):
        faces |= {slot_at(seat, number): shown.card for number, shown in enumerate(hand) if shown}
    for seat, slots in enumerate(view.slots):
        cards = (faces.get(slot_at(seat, number), "?") if full else "-" for number, full in enumerate(slots))
        yield f"Seat {seat}: {' '.join(cards)}"


def _facts(**facts: object) -> str:
    return "  ".join(f"{name.title()}: {value}" for name, value in facts.items() if value is not None)


_TABLES: Final[dict[str, Callable[[Seen], Iterator[str]]]] = {"whot": _whot, "cambio": _cambio}
