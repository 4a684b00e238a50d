"""The easy Cambio bot."""

from random import Random
from typing import Final
from zlib import crc32

from cardnight.bots.bot import Seen
from cardnight.bots.cambio.kinds import kinds_of
from cardnight.bots.cambio.memory import Memory
from cardnight.games.cambio.cards import Card, worth
from cardnight.games.cambio.moves import Move, slot_at
from cardnight.games.cambio.view import CambioView

UNKNOWN_WORTH: Final = 7  # what a beginner expects of a card that it cannot remember
WARINESS: Final = 4  # how much lower it wants its hand, where a lost call costs points


class Easy:
    """A forgetful beginner: it minds only its own cards, swaps on a whim, and calls when it feels good."""

    def choose(self, seen: Seen, random: Random) -> str | None:
        hand = _Hand(seen)
        view: CambioView = seen.view
        legal: list[Move] = seen.legal
        match view.phase:
            case "choosing":
                return _start_turn(hand, view, legal)
            case "holding":
                return _place(hand, view, legal)
            case "snapping":
                return _snap(hand, view, legal, random)
            case "giving":
                return next(move for move in legal if move.places == (hand.worst,))
            case "looking":
                looks = [move for move in legal if move.verb == "look"]
                return random.choice([move for move in looks if not hand.knows(move)] or looks)
            case _:
                return random.choice(legal)


class _Hand:
    """The bot's own cards, as well as it remembers them."""

    def __init__(self, seen: Seen) -> None:
        self.rules = kinds_of(seen).rules
        memory = Memory(seen.history)
        self.laps = memory.turns // seen.players
        slots = [slot_at(seen.seat, n) for n, filled in enumerate(seen.view.slots[seen.seat]) if filled]
        self.known: dict[str, Card] = {}
        for slot in slots:
            # Each sighting fades after two to six laps. A hash fixes how many, so what is forgotten stays so.
            if found := memory.places.get(slot):
                laps = 2 + crc32(f"{found.card}:{found.seen_on}".encode()) % 5
                if memory.turns - found.seen_on <= laps * seen.players:
                    self.known[slot] = found.card
        self.guesses = {
            slot: worth(self.known[slot], self.rules) if slot in self.known else UNKNOWN_WORTH
            for slot in slots
        }
        self.worst = max(slots, key=self.guesses.__getitem__)

    def knows(self, move: Move) -> bool:
        return any(slot in self.known for slot in move.places)


def _start_turn(hand: _Hand, view: CambioView, legal: list[Move]) -> Move:
    offered = {move.verb: move for move in legal}
    # It grows bolder with every lap, so a round of easy bots always ends.
    low_enough = 4 + 2 * hand.laps - WARINESS * hand.rules.call_stakes
    if "cambio" in offered and hand.laps >= 3 and sum(hand.guesses.values()) <= low_enough:
        return offered["cambio"]
    tempting = view.top is not None and worth(view.top, hand.rules) <= min(3, hand.guesses[hand.worst] - 1)
    return offered["take"] if tempting else offered.get("draw", offered["take"])


def _place(hand: _Hand, view: CambioView, legal: list[Move]) -> Move:
    replace = next(move for move in legal if move.places == (hand.worst,))
    if view.held and worth(view.held, hand.rules) < hand.guesses[hand.worst]:
        return replace
    return next((move for move in legal if move.verb == "discard"), replace)


def _snap(hand: _Hand, view: CambioView, legal: list[Move], random: Random) -> Move | None:
    matches = [slot for slot, card in hand.known.items() if view.top and card.rank == view.top.rank]
    if not matches or random.random() < 0.3:  # it does not always notice
        return None
    slot = random.choice(list(hand.guesses)) if random.random() < 0.1 else matches[0]  # or mixes places up
    return next(move for move in legal if move.places == (slot,))
