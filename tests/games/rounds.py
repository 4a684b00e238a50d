"""Short ways to tell a game in a test."""

import json

from cardnight.games.options import options_of
from cardnight.games.records import read_record
from cardnight.games.round import replay


def played(**fields):
    """The round after the record with these fields."""
    return replay(read_record(json.dumps(fields)))


def untried(game, tried):
    """The values of a game's options that none of these house rules has."""
    values = ((name, value) for name, values in options_of(game).items() for value in values)
    return [(name, value) for name, value in values if all(rules[name] != value for rules in tried)]


class Game:
    """A round from a set position. Each hand, the pile and the deck is a string of cards."""

    def __init__(self, name, hands, pile, deck, rules):
        deal = {"hands": [hand.split() for hand in hands], "pile": pile.split(), "deck": deck.split()}
        self.round = played(game=name, players=len(hands), rules=rules, deal=deal)

    def play(self, *moves):
        for move in moves:
            self.round = self.round.apply(move)
        return self

    @property
    def hands(self):
        return [list(hand) for hand in self.round.position().hands]

    @property
    def legal(self):
        return set(self.round.legal())

    @property
    def winners(self):
        return list(self.round.outcome.winners) if self.round.over else []

    @property
    def scores(self):
        return list(self.round.outcome.scores) if self.round.over else None


MARKET = "triangle-10 triangle-11 triangle-12 triangle-13 square-10 square-11 square-13"


def whot(hands, pile, deck=MARKET, **rules):
    return Game("whot", hands, pile, deck, rules)


def cambio(hands, pile="9C", deck="3C 4C", **rules):
    """A round in which everyone has had the opening look."""
    looks = [f"{seat} look {seat}.0 {seat}.1" for seat in range(len(hands))]
    return Game("cambio", hands, pile, deck, rules).play(*looks)
