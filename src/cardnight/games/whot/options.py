"""Whot's house rules."""

from typing import Final, Literal

from msgspec import Struct

Answer = Literal["stack", "pass", "cancel", "none"]


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    deck: Literal["standard", "uniform"] = "standard"
    whots: Literal[0, 1, 2, 3, 4, 5] = 5
    hand: Literal[3, 4, 5, 6, 7, 8] = 5
    hold_on: Literal["skip", "again"] = "skip"
    suspension: bool = False
    two_answer: Answer = "stack"
    five_answer: Answer = "none"
    market_again: bool = False
    must_play: bool = True
    finish_on_special: bool = True
    last_card_penalty: Literal[0, 1, 2, 3, 4, 5] = 2
    empty_market: Literal["reshuffle", "count"] = "reshuffle"
    decking: bool = False
    whot_blocks: bool = False
    pick_three: bool = True
    star_eight: bool = False
    semi_last_card: bool = False


PRESETS: Final = {
    "classic": Rules(),
    "naija": Rules(
        hold_on="again",
        suspension=True,
        five_answer="stack",
        market_again=True,
        must_play=False,
        finish_on_special=False,
        empty_market="count",
    ),
    "party": Rules(
        hold_on="again",
        suspension=True,
        five_answer="stack",
        market_again=True,
        must_play=False,
        decking=True,
        whot_blocks=True,
    ),
}
