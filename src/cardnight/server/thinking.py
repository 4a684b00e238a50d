"""Asking bots and coaches. Whatever takes thought is done in another process."""

import asyncio
import logging
import os
from collections.abc import Callable, Mapping
from random import Random
from typing import Final, TypeVar

from cardnight.bots.bot import Seen, seen_by
from cardnight.bots.coach import Advice, luck_for
from cardnight.bots.levels import BOTS, CHARACTERS, COACHES, DEFAULT_LEVEL, built_in, plain
from cardnight.bots.loading import load_bot
from cardnight.games.errors import RefusalError, quoted
from cardnight.games.round import Round
from cardnight.server.limits import NOBODY
from cardnight.server.replays import REVIEW_SECONDS, replay_json, review_json
from cardnight.server.workers import NoWorkerError, WorkerError, Workers

A = TypeVar("A")
T = TypeVar("T")

SLOW_LEVEL: Final = "hard"
FINISHING_MOVES: Final = 3000  # a round that is played out for longer is given up
GUEST_SECONDS: Final = 5
_BOTS: Final = "bots"  # together they take one turn among the addresses that ask for hints

log = logging.getLogger("cardnight")


class Thinker:
    def __init__(self, random: Random | None = None, guests: Mapping[str, str] | None = None) -> None:
        """`guests` are the host's own bots: for each level's name, what to load."""
        self._random = random or Random()
        self._guests = guests or {}
        cores = os.cpu_count() or 1
        # Kept apart, so that a stuck guest or a long replay is in no queue with our own bots.
        self._own = Workers(max(1, cores - 1), wait=10, seconds=20)
        self._for_guests = Workers(max(4, cores), wait=10, seconds=GUEST_SECONDS)
        # An address gets one of each pair, which leaves the other free for the next.
        self._for_replays = Workers(2, wait=20, seconds=30, each=1)
        self._for_reviews = Workers(2, wait=20, seconds=2 * REVIEW_SECONDS, each=1)

    def levels(self) -> dict[str, list[str]]:
        return {
            game: [*levels, *(name for name, source in self._guests.items() if _plays(source, game))]
            for game, levels in BOTS.items()
        }

    def characters(self) -> dict[str, list[str]]:
        """Less any whose id the host has given to a bot of their own."""
        levels = self.levels()
        return {
            game: [name for name in cast if name not in levels[game]] for game, cast in CHARACTERS.items()
        }

    def check_level(self, game: str, level: str) -> None:
        known = [*self.levels()[game], *self.characters().get(game, ())]
        if level not in known:
            raise RefusalError(
                "unknown-bot", f"There is no bot {quoted(level)}. There are: {', '.join(known)}."
            )

    async def choose(self, level: str, seen: Seen) -> str | None:
        """Always a move that can be made: if a bot fails, the easy one moves in its place."""
        seed = self._random.getrandbits(64)
        try:
            if level in self._guests and _plays(self._guests[level], seen.game):
                move = await self._for_guests.run(_BOTS, _ask_guest, self._guests[level], seen, seed)
            else:
                move = await self._ask_our_own(level, seen, seed)
            if move in seen.legal or (move is None and seen.may_pass):
                return move
            log.error("The bot %s chose %s, which is not a legal move.", level, quoted(move))
        except WorkerError as error:
            log.error("The bot %s failed: %s", level, error)
        except Exception as error:
            log.error("The bot %s failed: %r", level, error)
        return _ask(DEFAULT_LEVEL, seen, seed)

    async def _ask_our_own(self, level: str, seen: Seen, seed: int) -> str | None:
        if level not in built_in(seen.game):  # the host has changed the game, or dropped a guest
            level = plain(level) if plain(level) in BOTS[seen.game] else DEFAULT_LEVEL
        if plain(level) == SLOW_LEVEL and not seen.may_pass:  # a race is won from memory, not by thought
            return await self._own.run(_BOTS, _ask, level, seen, seed)
        return _ask(level, seen, seed)

    async def play_out(self, round: Round) -> tuple[str, ...]:
        """The moves with which bots finish a round, each seeing only what its seat may."""
        return await asyncio.to_thread(_play_out, round, Random(self._random.getrandbits(64)))

    async def advise(self, seen: Seen, address: str = NOBODY) -> Advice:
        if seen.game not in COACHES:
            raise RefusalError("no-hints", "This game has no coach.")
        return await _or_busy(self._own, address, _advise, seen, "give a hint")

    async def replay(self, record: str | bytes, address: str) -> bytes:
        return await _or_busy(self._for_replays, address, replay_json, record, "go through that round")

    async def review(self, record: str | bytes, address: str) -> bytes:
        return await _or_busy(self._for_reviews, address, review_json, record, "go through that round")

    def stop(self) -> None:
        for workers in (self._own, self._for_guests, self._for_replays, self._for_reviews):
            workers.stop()


async def _or_busy(workers: Workers, address: str, work: Callable[[A], T], given: A, what: str) -> T:
    try:
        return await workers.run(address, work, given)
    except WorkerError as error:
        if not isinstance(error, NoWorkerError):  # which a client could fill the log with
            log.error("A worker could not %s: %s", what, error)
        raise RefusalError("busy", f"The server could not {what} just now. Try again.") from None


def _plays(source: str, game: str) -> bool:
    return getattr(load_bot(source), "game", game) == game


def _ask(level: str, seen: Seen, seed: int) -> str | None:
    move = built_in(seen.game)[level]().choose(seen, Random(seed))
    return None if move is None else str(move)


def _play_out(round: Round, random: Random) -> tuple[str, ...]:
    # In Whot, whoever is ahead keeps their lead more often with the easy bot than with the medium one.
    bot, moves = BOTS[round.game][DEFAULT_LEVEL], list[str]()
    while not round.over:
        if len(moves) == FINISHING_MOVES:
            raise RefusalError("endless-round", "The bots could not finish that round.")
        if (clock := round.clock) and (clock.race or not round.seats_to_move):
            moves.append(str(clock.move))  # nobody snaps: which bot was quicker would be mere luck
        else:
            moves.append(str(bot().choose(seen_by(round, round.seats_to_move[0]), random)))
        round = round.apply(moves[-1])
    return tuple(moves)


def _ask_guest(source: str, seen: Seen, seed: int) -> str | None:
    move = load_bot(source)().choose(seen, Random(seed))
    return None if move is None else str(move)


def _advise(seen: Seen) -> Advice:
    advice = COACHES[seen.game]().advise(seen, luck_for(seen))
    return Advice(advice.move and str(advice.move), advice.why, advice.facts)
