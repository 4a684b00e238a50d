"""What each Whot card does. The rules and the bots both read it here, house rules included."""

from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct

from cardnight.games.whot.cards import PICK_TWO, WHOT_NUMBER, Card
from cardnight.games.whot.options import Rules

Call = Literal["hold-on", "pick-two", "pick-three", "suspension", "general-market", "demand"]

_CALLS: Final[dict[int, Call]] = {
    1: "hold-on",
    2: "pick-two",
    5: "pick-three",
    8: "suspension",
    14: "general-market",
    20: "demand",
}


class Effect(Struct, frozen=True, gc=False):
    """What a play does to the other players."""

    call: Call | Literal["cancel"] | None = None  # what its player says
    skips: int = 0  # how many of them miss a turn: all, when its player goes again
    debt: int = 0  # the cards that the next one then owes
    markets: int = 0  # how many times they all draw a card


def call_of(card: Card, rules: Rules) -> Call | None:
    """A special card has a call, and a plain one has none."""
    call = _CALLS.get(card.number)
    plain = (call == "suspension" and not rules.suspension) or (call == "pick-three" and not rules.pick_three)
    return None if plain else call


@lru_cache(maxsize=4096)
def effect_of(cards: tuple[Card, ...], rules: Rules, players: int, debt: int = 0) -> Effect:
    """The effect of playing one card, or several of one number, by a player who owes `debt`."""
    call, count, others = call_of(cards[0], rules), len(cards), players - 1
    match call:
        case "hold-on" if rules.hold_on == "again":
            return Effect(call, skips=others)
        case "hold-on" | "suspension":
            extra = rules.star_eight and "star-8" in cards
            return Effect(call, skips=min(count + extra, others))
        case "pick-two" | "pick-three":
            pick, answer = (2, rules.two_answer) if call == "pick-two" else (3, rules.five_answer)
            # Only the first card answers a debt. The rest add their picks.
            first = {"stack": debt + pick, "pass": debt, "cancel": 0}[answer] if debt else pick
            owed = first + pick * (count - 1)
            return Effect(call if owed else "cancel", debt=owed)
        case "general-market":
            return Effect(call, skips=others if rules.market_again else 0, markets=count)
        case "demand" | None:  # a Whot that blocks a pick leaves nothing owed
            return Effect(call)


def answers_to(pick: Card, rules: Rules) -> tuple[int, ...]:
    """The numbers that may be played on an unpaid pick. A 2 never answers a 5, nor a 5 a 2."""
    answer = rules.two_answer if pick.number == PICK_TWO else rules.five_answer
    return (() if answer == "none" else (pick.number,)) + ((WHOT_NUMBER,) if rules.whot_blocks else ())


def may_finish_on(card: Card, rules: Rules) -> bool:
    """If so, a last card wins and has no effect. If not, its player draws one, and then it takes effect."""
    return rules.finish_on_special or not call_of(card, rules)
