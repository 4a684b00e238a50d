"""Runs of cards that keep the turn."""

from typing import Final

from cardnight.games.whot.cards import GENERAL_MARKET, HOLD_ON, PICK_THREE, PICK_TWO, SUSPENSION, Card
from cardnight.games.whot.options import Rules
from cardnight.games.whot.rules import is_special

STEPS: Final = 24
"""A hand full of specials has too many chains to try them all."""


def keepers(rules: Rules, players: int) -> set[int]:
    """The numbers after which the turn comes straight back, if a pick goes unanswered."""
    keeps = {
        HOLD_ON: rules.hold_on == "again" or players == 2,
        PICK_TWO: players == 2,
        PICK_THREE: players == 2,
        SUSPENSION: rules.suspension and players == 2,
        GENERAL_MARKET: rules.market_again,
    }
    return {number for number, kept in keeps.items() if kept}


def chains(hand: list[Card], rules: Rules, players: int) -> list[int]:
    """For each card of a hand, the most cards that can be shed in one run that starts with it."""
    keeping = keepers(rules, players)
    followers = {
        index: [other for other, follower in enumerate(hand) if _follows(follower, card)]
        for index, card in enumerate(hand)
        if card.number in keeping
    }
    played = [False] * len(hand)
    steps = 0

    def run_from(index: int, left: int) -> int:
        nonlocal steps
        if left == 1:
            return int(rules.finish_on_special or not is_special(hand[index], rules))
        if index not in followers or (steps := steps + 1) > STEPS:
            return 1
        played[index] = True
        longest = 0
        for other in followers[index]:
            if not played[other] and longest < left - 1 and (run := run_from(other, left - 1)) > longest:
                longest = run
        played[index] = False
        return 1 + longest

    runs = []
    for index in range(len(hand)):
        steps = 0
        runs.append(run_from(index, len(hand)))
    return runs


def _follows(card: Card, top: Card) -> bool:
    return card.shape == top.shape or card.number == top.number or card.is_whot
