"""Sharing a contest's rounds among processes.

A ready-made pool can neither stop one task that hangs nor say which task killed its process.
"""

import os
import time
from collections.abc import Generator, Iterator
from multiprocessing import get_context
from multiprocessing.connection import wait
from typing import Final

from msgspec import structs

from cardnight.arena.contest import Contest
from cardnight.arena.worker import Fault, Played, Trail, work
from cardnight.games.errors import RefusalError

BATCH: Final = 4
LOADING_SECONDS: Final = 60


def results(contest: Contest, jobs: int, timeout: float) -> Generator[Played | Fault, None, None]:
    """The result of each round in order, up to the first fault. Raises RefusalError if a bot cannot load."""
    batches = (range(at, min(at + BATCH, contest.rounds)) for at in range(0, contest.rounds, BATCH))
    os.environ.setdefault("PYTHONHASHSEED", "0")  # so that a set has the same order in every worker
    workers: list[_Worker] = []
    early: dict[int, Played | Fault] = {}
    try:
        workers += (_Worker(contest, timeout) for _ in range(min(jobs, -(-contest.rounds // BATCH))))
        for number in range(contest.rounds):
            while number not in early:
                busy = [worker for worker in workers if worker.busy]
                wait([worker.line for worker in busy], timeout=0.1)
                for worker in busy:
                    early |= {result.number: result for result in worker.collect(batches)}
            yield (result := early.pop(number))
            if isinstance(result, Fault):
                return
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, contest: Contest, timeout: float) -> None:
        self._contest, self._timeout = contest, timeout
        self._trail = Trail()
        self._calls, self._since = 0, time.monotonic()
        self.busy = True
        context = get_context("spawn")  # the one method that every system has
        self.line, theirs = context.Pipe()
        self._process = context.Process(target=work, args=(contest, theirs, self._trail))
        self._process.start()
        theirs.close()

    def collect(self, batches: Iterator[range]) -> Iterator[Played | Fault]:
        """What it has finished since it was last asked. It takes the next batch when it is free."""
        try:
            while self.busy and self.line.poll():
                answer = self.line.recv()
                self._since = time.monotonic()
                if isinstance(answer, RefusalError):
                    raise answer
                if answer:
                    yield answer
                elif batch := next(batches, None):
                    self.line.send(batch)
                else:
                    self.busy = False
        except (EOFError, ConnectionError):
            yield self._lost("crashed", "ended its process")
        if self._trail.calls.value != self._calls:
            self._calls, self._since = self._trail.calls.value, time.monotonic()
        limit = self._timeout if self._trail.round.value >= 0 else max(self._timeout, LOADING_SECONDS)
        if self.busy and time.monotonic() - self._since > limit:
            yield self._lost("hung", f"gave no answer in {limit:g} s")

    def stop(self) -> None:
        self.busy = False
        self._process.kill()
        self._process.join()
        self.line.close()

    def _lost(self, code: str, deed: str) -> Fault:
        self.stop()
        number, bot = self._trail.round.value, self._trail.bot.value
        name = self._contest.bots[bot]
        if number < 0:
            raise RefusalError("bad-bot", f"{name} {deed} while it was being loaded.")
        record = structs.replace(self._contest.start(number), moves=self._trail.moves())
        seat = self._contest.seating(number).index(bot)
        return Fault(number, code, (name,), f"{name}, in seat {seat}, {deed}.", record)
