"""The medium Whot bot."""

from random import Random

from cardnight.bots.bot import Seen
from cardnight.bots.whot.position import Position
from cardnight.bots.whot.runs import keepers, longest_runs
from cardnight.games.whot.cards import PICK_TWO
from cardnight.games.whot.effects import answers_to, effect_of, may_finish_on
from cardnight.games.whot.moves import Move


class Medium:
    """Plays runs, keeps a Whot, plays into its long shape and holds a 2 back. It counts no cards."""

    def choose(self, seen: Seen, random: Random) -> str:
        legal: list[Move] = seen.legal
        if len(legal) == 1:
            return legal[0]
        position = Position.of(seen)
        runs = longest_runs(position.hand, position.rules, position.players)
        return max(legal, key=lambda move: _merit(move, position, runs))


def _merit(move: Move, position: Position, runs: list[int]) -> int:
    card, hand, rules = move.card, position.hand, position.rules
    if not card:
        return -1000
    run = runs[hand.index(card)]
    if run == len(hand):
        return 1000
    suited = sum(other != card and other.shape == (move.shape or card.shape) for other in hand)
    if card.is_whot:
        # Keep a Whot for the end, unless the rules forbid going out on it.
        return suited + (-100 if may_finish_on(card, rules) or len(hand) > 2 else 100)

    worth = 10 * run + 2 * suited
    threatened = position.counts[position.next_seat()] <= 2
    effect = effect_of((card,), rules, position.players)
    attacks = effect.debt or effect.markets
    if attacks:
        worth += 30 if threatened else 3
    # Hold a last 2 back, as the answer to someone else's.
    last_two = [other for other in hand if other.number == PICK_TWO] == [card]
    if last_two and not threatened and answers_to(card, rules):
        worth -= 15
    # A card that keeps the turn is wasted with nothing to follow it.
    if run == 1 and not attacks and card in keepers(rules, position.players):
        worth -= 5
    if not may_finish_on(card, rules):
        worth += 5
    return worth
