"""What a discarded card lets its player do: a look, a swap, or a look and then a swap."""

from itertools import combinations, product
from typing import Final

from cardnight.games.cambio.cards import Card
from cardnight.games.cambio.moves import Slot
from cardnight.games.cambio.options import Rules
from cardnight.games.cambio.state import Ability, State, Swapping

_ABILITIES: Final[dict[str, Ability]] = {
    "7": "look-own",
    "8": "look-own",
    "9": "look-other",
    "10": "look-other",
    "J": "jack",
    "Q": "queen",
    "K": "king",
}


def ability_of(card: Card, rules: Rules) -> Ability | None:
    if rules.abilities == "blind" and card.rank in ("J", "Q"):
        return "blind-swap"
    if rules.king_ability == "black" and card.rank == "K" and card.red:
        return None
    return _ABILITIES.get(card.rank)


def looks(state: State, ability: Ability) -> list[tuple[Slot, ...]]:
    own, others = _sides(state)
    match ability:
        case "look-own" | "jack":
            return [(slot,) for slot in own]
        case "look-other" | "queen":
            return [(slot,) for slot in others]
        case "king":
            return list(product(own, others))
        case "blind-swap":
            return []


def swaps(state: State, phase: Swapping) -> list[tuple[Slot, ...]]:
    own, others = _sides(state)
    match phase.ability:
        case "look-own" | "look-other":
            return []
        case "jack":
            return list(product(phase.seen, others))
        case "queen":
            return list(combinations(state.targets(), 2))
        case "king":
            return [phase.seen]
        case "blind-swap":
            return list(product(own, others))


def must_swap(ability: Ability, rules: Rules) -> bool:
    return ability in ("queen", "king") and rules.swaps == "forced"


def _sides(state: State) -> tuple[list[Slot], list[Slot]]:
    return state.slots(state.turn), [slot for slot in state.targets() if slot.seat != state.turn]
