"""The house rules as the bots use them: what each kind of card counts and does."""

from functools import lru_cache
from typing import Final

from cardnight.bots.bot import Seen
from cardnight.games.cambio.abilities import ability_of
from cardnight.games.cambio.cards import CARDS, JOKER, RANKS, Card, full_deck, worth
from cardnight.games.cambio.options import Rules

# Suits matter only to a king, so one card stands for each kind. A kind is an index into this.
KINDS: Final = (*(Card(rank + "S") for rank in RANKS), CARDS["KH"], JOKER)
KIND_OF: Final = {
    name: KINDS.index(JOKER if card == JOKER else "KH" if card in ("KH", "KD") else card.rank + "S")
    for name, card in CARDS.items()
}
SWAPPERS: Final = ("jack", "queen", "king", "blind-swap")


class CardKinds:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.worths = [worth(card, rules) for card in KINDS]
        self.abilities = [ability_of(card, rules) for card in KINDS]
        kinds = [KIND_OF[card] for card in full_deck(rules)]
        self.counts = [kinds.count(kind) for kind in range(len(KINDS))]
        self.average = sum(self.worths[kind] for kind in kinds) / len(kinds)

    def worth(self, card: str) -> int:
        return self.worths[KIND_OF[card]]


def kinds_of(seen: Seen) -> CardKinds:
    return _kinds(Rules(**{name: value for name, value in seen.rules.items() if name != "preset"}))


@lru_cache(maxsize=32)
def _kinds(rules: Rules) -> CardKinds:
    return CardKinds(rules)
