"""What one client may ask of the server. Each limit is far above real use: a school shares one address."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from msgspec import Struct

from cardnight.games.errors import RefusalError
from cardnight.server.clock import Clock
from cardnight.server.network import files_for_connections


class Rate(Struct, frozen=True):
    """`burst` at once, and then one more for each `every_ms`."""

    burst: int
    every_ms: int


class Share(Struct, frozen=True):
    each: int
    total: int


MESSAGE_BYTES: Final = 4096
NESTING: Final = 8
UNREAD_BYTES: Final = 256 * 1024  # waiting for a client, beyond what the system buffers
RECORD_BYTES: Final = 512 * 1024
RECORD_MOVES: Final = 5000
CLOSING_SECONDS: Final = 2  # for a client to hear why its connection ends

# For each request.
HEAD_BYTES: Final = 32 * 1024  # all but the body: the URL, headers, chunk sizes and extensions, and trailers
HEADERS: Final = 100
READ_SECONDS: Final = 20  # for the whole of it to arrive
WRITE_SECONDS: Final = 20  # for the client to take each piece of the answer
PIECE_BYTES: Final = 16 * 1024
UNCOUNTED_BYTES: Final = 8 * 1024  # so that an ordinary request is never refused for want of memory

# For each tournament, and each of its tables. Everything that happens there is sent to them all.
ONLOOKERS: Final = 250  # sockets with no seat

# For each socket.
MESSAGES: Final = Rate(300, 10)
FRAMES: Final = Rate(300, 10)  # that end no message: pings, pongs and fragments
CHAT: Final = Rate(20, 1000)
CHANGES: Final = Rate(60, 500)  # to seats and settings: each sends everyone the whole table
HINTS: Final = Rate(10, 1000)
REFUSED_MESSAGES: Final = Rate(300, 100)  # past this, a flood loses its socket

# For each address.
CONNECTIONS: Final = 2000  # that are WebSockets
REQUESTS: Final = Rate(20_000, 2)
READS: Final = Rate(100, 1)  # from its sockets; more are not refused, but wait their turn
NEW_SOCKETS: Final = Rate(4000, 20)
NEW_TABLES: Final = Rate(1000, 5000)
WRONG_CODES: Final = Rate(100, 3000)
ENTRIES: Final = Rate(5000, 20)  # chat and changes, each of which is stored
REPLAYS: Final = Rate(100, 1000)

# For each address, and for the whole server.
FILES: Final = Share(4000, 50_000)  # connections of any kind
MEMORY: Final = Share(32 * 2**20, 128 * 2**20)  # of requests not yet answered, and replays not yet read
QUEUED: Final = Share(40, 400)  # replays, and likewise reviews, that are waiting or being worked on

NOBODY: Final = ""  # as an address, it counts only toward the whole server's limits


class Bucket:
    """A token bucket, kept as the time at which it will be full again."""

    __slots__ = ("_full_at", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at = 0

    def empty(self, now: int) -> bool:
        return self._full_at - now > (self._rate.burst - 1) * self._rate.every_ms

    def full(self, now: int) -> bool:
        return self._full_at <= now

    def take(self, now: int) -> bool:
        if self.empty(now):
            return False
        self._full_at = max(self._full_at, now) + self._rate.every_ms
        return True


class SocketLimits:
    def __init__(self, clock: Clock) -> None:
        self.refusals = Bucket(REFUSED_MESSAGES)
        self._clock = clock
        self._messages, self._changes, self._hints, self._chat = map(Bucket, (MESSAGES, CHANGES, HINTS, CHAT))

    def spend_message(self, size: int) -> None:
        self._spend(self._messages, "busy", "You are sending too much. Slow down.")
        if size > MESSAGE_BYTES:
            raise RefusalError("too-large", f"A message has {MESSAGE_BYTES} bytes at most.")

    def spend_change(self) -> None:
        self._spend(self._changes, "busy", "You are changing the table too quickly. Slow down.")

    def spend_hint(self) -> None:
        self._spend(self._hints, "too-many-hints", "The coach needs a moment.")

    def spend_chat(self) -> None:
        self._spend(self._chat, "too-much-talk", "That is a lot of talk at once. Wait a moment.")

    def _spend(self, bucket: Bucket, code: str, reason: str) -> None:
        if not bucket.take(self._clock.steady()):
            raise RefusalError(code, reason)


class Allowance:
    """A bucket for each address."""

    def __init__(self, clock: Clock, rate: Rate, code: str, reason: str) -> None:
        self._clock = clock
        self._rate = rate
        self._refusal = code, reason
        self._buckets: dict[str, Bucket] = {}

    def check(self, address: str) -> None:
        if (bucket := self._buckets.get(address)) and bucket.empty(self._clock.steady()):
            raise RefusalError(*self._refusal)

    def take(self, address: str) -> bool:
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._rate)
        return self._buckets[address].take(self._clock.steady())

    def spend(self, address: str) -> None:
        if not self.take(address):
            raise RefusalError(*self._refusal)

    def sweep(self) -> None:
        now = self._clock.steady()
        self._buckets = {address: bucket for address, bucket in self._buckets.items() if not bucket.full(now)}


class Quota:
    """Something held and given back. No address holds more than is left, so there is room for the next."""

    def __init__(self, share: Share, code: str, reason: str) -> None:
        self._each, self._left = share.each, share.total
        self._refusal = code, reason
        self._held: Counter[str] = Counter()

    def take(self, address: str, amount: int = 1) -> None:
        if amount > self._left:
            raise RefusalError("busy", "The server is full just now. Try again in a minute.")
        if address != NOBODY and self._held[address] + amount > min(self._each, self._left):
            raise RefusalError(*self._refusal)
        self._held[address] += amount
        self._left -= amount

    def give_back(self, address: str, amount: int = 1) -> None:
        self._left += amount
        self._held[address] -= amount
        if not self._held[address]:
            del self._held[address]

    @contextmanager
    def holding(self, address: str, amount: int = 1) -> Iterator[None]:
        self.take(address, amount)
        try:
            yield
        finally:
            self.give_back(address, amount)


class AddressLimits:
    def __init__(self, clock: Clock) -> None:
        def allowance(rate: Rate, code: str, what: str) -> Allowance:
            return Allowance(clock, rate, code, f"Too many {what} from your network. Wait a minute.")

        def quota(share: Share, code: str, what: str) -> Quota:
            return Quota(share, code, f"Too many {what} from your network at once. Wait a minute.")

        files = Share(FILES.each, files_for_connections(FILES.total))
        self.files = quota(files, "too-many-connections", "connections")
        self.memory = quota(MEMORY, "too-many-requests", "large requests")
        self.replay_queue = quota(QUEUED, "too-many-replays", "replays")
        self.review_queue = quota(QUEUED, "too-many-replays", "reviews")
        self.requests = allowance(REQUESTS, "too-many-requests", "requests")
        self.reads = allowance(READS, "busy", "messages")
        self.new_tables = allowance(NEW_TABLES, "too-many-tables", "new tables")
        self.wrong_codes = allowance(WRONG_CODES, "too-many-guesses", "wrong table codes")
        self.replays = allowance(REPLAYS, "too-many-replays", "replays")
        self.entries = allowance(ENTRIES, "busy", "chat lines and changes")
        self._new_sockets = allowance(NEW_SOCKETS, "too-many-connections", "connections")
        self._connections: Counter[str] = Counter()

    def connect(self, address: str) -> None:
        if self._connections[address] >= CONNECTIONS:
            raise RefusalError("too-many-connections", f"Your network has {CONNECTIONS} connections already.")
        self._new_sockets.spend(address)
        self._connections[address] += 1

    def disconnect(self, address: str) -> None:
        self._connections[address] -= 1
        if not self._connections[address]:
            del self._connections[address]

    def sweep(self) -> None:
        asked = self.requests, self.new_tables, self.wrong_codes, self.replays, self.entries
        for allowance in (*asked, self.reads, self._new_sockets):
            allowance.sweep()
