"""A round told afterwards: what can be said again, and what a seat that was away has yet to see."""

from collections.abc import Sequence

from msgspec import structs

from cardnight.games.events import DECK, HANDS, PILE, SWAP, Events, GameEvent


def retold(moves: Sequence[Events], *, open_hand: bool) -> list[Events]:
    """A seat's events, move by move, without the faces that it would have to remember.

    A card keeps its face while it lies on the pile. With `open_hand`, so does one that came to the seat's
    own hand, until a reshuffle, which may have taken it.
    """
    pile: list[tuple[int, GameEvent]] = []
    reshuffled = 0
    for number, events in enumerate(moves):
        for event in events:
            if event.target == PILE:
                pile.append((number, event))
            elif event.source == PILE and event.target == DECK:
                pile, reshuffled = pile[-1:], number
            elif event.source == PILE:
                pile.pop()
    lying = set(pile)

    def shown(number: int, event: GameEvent) -> bool:
        in_hand = open_hand and event.target in HANDS and number >= reshuffled
        return event.card is None or in_hand or (number, event) in lying

    return [
        [event if shown(number, event) else structs.replace(event, card=None) for event in events]
        for number, events in enumerate(moves)
    ]


def faces_in(moves: Sequence[Events]) -> dict[str, str]:
    """The cards that these moves showed and that now lie face down, by the slot that each has come to."""
    known: dict[str, str | None] = {}
    for event in (event for events in moves for event in events):
        source, target = event.source, event.target
        if source and target:
            moved = known.pop(source, None)
            if event.kind == SWAP:
                known[source] = known.get(target)
            known[target] = event.card or (None if source in (DECK, PILE) else moved)
        elif source and event.card:
            known[source] = event.card
    return {place: card for place, card in known.items() if card and place not in (DECK, PILE, *HANDS)}
