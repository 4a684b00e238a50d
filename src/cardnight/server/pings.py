"""One socket's pings, which tell whether it is alive, how far away it is, and what time its network has lost.

A socket keeps its messages in order. So a pong proves that the client has all that was sent before the ping,
and that the server has all that the client had sent by then.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from statistics import median_low
from typing import Final, NamedTuple

from cardnight.server.clock import Clock
from cardnight.server.messages import Ping, encode
from cardnight.tables.races import LAG_CAP_MS
from cardnight.tables.schedule import Grace

SILENCE_MS: Final = 15_000  # with no answer to a ping for this long, the socket is dead
STALL_MS: Final = 1500  # and for this long, it is poor
RECOVERED_MS: Final = 200  # well under the lag cap, so that a link near the cap is not marked on and off
TOLD_AHEAD_MS: Final = 3000  # the longest that a deal is in the air, before its first clock starts
FIRST_PINGS: Final = 3  # sent back to back, so that the round trip is known before the first race


class Trip(NamedTuple):
    began: int
    ended: int

    @property
    def ms(self) -> int:
        return self.ended - self.began


class Pings:
    def __init__(self, send: Callable[[bytes], None], clock: Clock) -> None:
        self.on_news: Callable[[], None] | None = None  # a pong has come, or is late
        self._send = send
        self._clock = clock
        self._nonce: int | None = None  # of the ping that is out
        self._awaited_since = clock.steady()  # the hello, and later each pong
        self._lateness: asyncio.TimerHandle | None = None
        self._trips: deque[Trip] = deque(maxlen=8)  # on the steady clock

    def ping(self) -> None:
        """Unless one is out already."""
        if self._nonce is None:
            self._nonce, self._awaited_since = secrets.randbits(31), self._clock.steady()
            self._lateness = self._clock.call_at(self._clock.now() + STALL_MS, self._late)
            self._send(encode(Ping(self._nonce)))

    def pong(self, nonce: int) -> None:
        if nonce != self._nonce:
            return
        self._trips.append(Trip(self._awaited_since, self._clock.steady()))
        self._nonce = None
        self._stop_waiting()
        if len(self._trips) < FIRST_PINGS:
            self.ping()
        self._report()

    def stop(self) -> None:
        self.on_news = None
        self._stop_waiting()

    @property
    def dead(self) -> bool:
        """Whether the hello, or an answer to a ping, has been awaited for too long."""
        awaiting = self._nonce is not None or not self._trips
        return awaiting and self._clock.steady() - self._awaited_since >= SILENCE_MS

    @property
    def poor(self) -> bool | None:
        """Whether the link is slow, or has stalled of late. None while that is too close to call."""
        latest = [trip.ms for trip in self._trips][-FIRST_PINGS:]
        stalled = self._nonce is not None and self._lateness is None
        if stalled or max(latest, default=0) >= STALL_MS:
            return True
        if len(latest) < FIRST_PINGS:
            return None
        # A busy phone answers one ping late, but only distance makes them all late.
        if min(latest) > LAG_CAP_MS:
            return True
        return False if median_low(latest) < RECOVERED_MS else None

    def lag_before(self, moment: int) -> int:
        """Its usual round trip. Later measurements are left out: they could be slowed to win a race."""
        earlier = [trip.ms for trip in self._trips_by_wall_clock() if trip.ended < moment]
        return median_low(earlier[-5:]) if earlier else 0

    def fair_time(self, deadline: int, grace: Grace) -> int:
        """When the deadline may fall, as far as is known now.

        The ping that followed the news shows how late the person was told. One more, sent from here when
        their time is up, brings in whatever they did before then.
        """
        trips = [trip for trip in self._trips_by_wall_clock() if trip.ended >= grace.since - TOLD_AHEAD_MS]
        ends = deadline + max((trip.ms for trip in trips if trip.began < deadline), default=0)
        if last := next((trip for trip in trips if trip.began >= ends), None):
            # What came in with that pong may still be waiting its turn to be stored.
            return min(last.ended + min(last.ms, LAG_CAP_MS), grace.until)
        if self._clock.now() < ends:
            return min(ends, grace.until)
        self.ping()
        return grace.until

    def _trips_by_wall_clock(self) -> list[Trip]:
        offset = self._clock.now() - self._clock.steady()
        return [Trip(trip.began + offset, trip.ended + offset) for trip in self._trips]

    def _late(self) -> None:
        self._lateness = None
        self._report()

    def _report(self) -> None:
        if self.on_news:
            self.on_news()

    def _stop_waiting(self) -> None:
        if self._lateness:
            self._lateness.cancel()
            self._lateness = None
