"""Cambio's house rules."""

from typing import Final, Literal

from msgspec import Struct

King = Literal["normal", "zero", "minus-one"]


class Rules(Struct, frozen=True, kw_only=True):
    jokers: Literal[0, 2] = 0
    faces: Literal["rank", "ten"] = "rank"
    red_king: King = "normal"
    abilities: Literal["classic", "blind"] = "classic"
    swaps: Literal["forced", "optional"] = "forced"
    take_must_replace: bool = False
    snaps: Literal["all", "first"] = "all"
    snap_seconds: Literal[1, 2, 3, 4, 5, 6, 7, 8, 9, 10] = 3
    miss_penalty: Literal[1, 2] = 1
    show_miss: bool = False
    caller_locked: bool = False
    ties: Literal["share", "caller-loses", "caller-wins"] = "share"
    black_king: King = "normal"
    opening: Literal["any", "nearest"] = "any"
    king_ability: Literal["all", "black"] = "all"
    call_stakes: bool = False


PRESETS: Final = {
    "classic": Rules(),
    "traditional": Rules(
        jokers=2,
        faces="ten",
        red_king="minus-one",
        abilities="blind",
        swaps="optional",
        take_must_replace=True,
        snaps="first",
        show_miss=True,
        caller_locked=True,
        ties="caller-loses",
    ),
    "stakes": Rules(
        jokers=2,
        faces="ten",
        red_king="minus-one",
        abilities="blind",
        swaps="optional",
        take_must_replace=True,
        snaps="first",
        show_miss=True,
        caller_locked=True,
        ties="caller-loses",
        opening="nearest",
        king_ability="black",
        call_stakes=True,
    ),
}
