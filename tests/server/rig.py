"""The real server core in this process, on a fake clock and a store in memory."""

import asyncio
import heapq
import json
from itertools import count
from random import Random
from unittest.mock import patch

import msgspec

from cardnight.games.protocol import Deal
from cardnight.games.round import replay
from cardnight.server.live_tables import LiveTables
from cardnight.server.messages import NewTable
from cardnight.server.services import Services
from cardnight.server.session import Session
from cardnight.server.thinking import Thinker
from cardnight.server.tournaments.live_tournaments import LiveTournaments
from cardnight.store.protocol import ConflictError
from cardnight.tables.settings import Settings

_ids = count()


class FakeTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeClock:
    def __init__(self):
        self.time = 1_800_000_000_000
        self.timers = []
        self.jumped = self.broken = 0

    def now(self):
        return self.time

    def steady(self):
        return self.time - self.jumped

    def breaks(self):
        return self.broken

    def call_at(self, at, callback):
        timer = FakeTimer(callback)
        heapq.heappush(self.timers, (at, next(_ids), timer))
        return timer

    @property
    def pending(self):
        return sum(timer.callback is not None for _, _, timer in self.timers)


class MemoryStore:
    shared = damaged = False
    epoch = ""

    async def servers(self):
        return set()

    def __init__(self):
        self.logs, self.snapshots, self.rounds = {}, {}, {}
        self.failure = None

    async def append(self, write):
        await asyncio.sleep(0)
        if self.failure:
            raise self.failure
        log = self.logs.setdefault(write.code, [])
        if write.seq != len(log) or (log and write.follows not in (0, json.loads(log[-1])["at"])):
            raise ConflictError
        log.append(write.entry)
        if write.snapshot:
            self.snapshots[write.code] = write.seq, write.snapshot
        if write.round:
            self.rounds[write.round[0]] = write.round[1]

    async def latest(self, codes):
        return {code: len(self.logs[code]) - 1 for code in codes if self.logs.get(code)}

    async def snapshot(self, code):
        return self.snapshots.get(code)

    async def entries(self, code, after):
        return self.logs.get(code, [])[after + 1 :]

    async def round(self, id):
        return self.rounds.get(id)

    async def close(self):
        pass


class Rig:
    def __init__(self, seed=0, store=None):
        self.loop = asyncio.new_event_loop()
        self.clock = FakeClock()
        self.ids = count()
        self.store = store or MemoryStore()
        self.random = Random(seed)
        self.players = []
        self.pongs = []  # that take no time, and are sent as soon as the server is idle
        self._boot()

    def __enter__(self):
        # Codes, tokens and seeds come from the rig's own luck, so that a failure can be run again.
        self._luck = patch.multiple(
            "secrets",
            token_bytes=self.random.randbytes,
            choice=self.random.choice,
            randbits=self.random.getrandbits,
        )
        self._luck.start()
        return self

    def __exit__(self, *_):
        self._luck.stop()
        self.tables.services.thinker.stop()
        self.run(self.store.close())
        self.loop.close()

    def _boot(self):
        self.tables = LiveTables(Services(f"run{next(_ids)}", self.store, self.clock, Thinker(self.random)))
        self.tournaments = LiveTournaments(self.tables)

    def run(self, *work):
        """Run these at the same instant, and all that they set going."""

        async def together():
            results = await asyncio.gather(*work)
            while (tasks := [task for task in self.tables.services.tasks if not task.done()]) or self.pongs:
                await asyncio.gather(*tasks)
                while self.pongs:
                    self.pongs.pop(0)()
            return results[0] if results else None

        return self.loop.run_until_complete(together())

    def wait(self, seconds):
        clock = self.clock
        until = clock.time + round(seconds * 1000)
        rung = 0
        while clock.timers and clock.timers[0][0] <= until:
            at, _, timer = heapq.heappop(clock.timers)
            if timer.callback:
                rung = 0 if at > clock.time else rung + 1
                assert rung < 100, "the clock rings again and again, and time does not pass"
                clock.time = max(clock.time, at)
                self.run(_call(timer.callback))
        clock.time = until

    def jump(self, seconds):
        """The wall clock is set, or the machine sleeps: the time changes, and no timer comes any nearer."""
        clock, ms = self.clock, round(seconds * 1000)
        clock.time, clock.jumped, clock.broken = clock.time + ms, clock.jumped + ms, clock.broken + 1
        clock.timers = [(at + ms, id, timer) for at, id, timer in clock.timers]
        self.tables.restart_clocks()

    def crash(self, down_for=0):
        """Lose all that was not stored, with no goodbyes."""
        self.clock.timers.clear()
        self.clock.time += down_for * 1000
        for player in self.players:
            player.session = None
        self._boot()

    def table(self, game="whot", people=("Ada", "Bayo"), bots=(), start=True, **settings):
        """The people at a new table, the host first."""
        created = self.run(self.tables.create(NewTable(people[0], Settings(game, **settings), tuple(bots))))
        players = [self.visit(created.code, created.token)]
        players += [self.join(created.code, name) for name in people[1:]]
        if start:
            assert players[0].do("start", after=0) == "ok"
        return players

    def visit(self, code, token=None):
        player = Player(self, code, token)
        self.players.append(player)
        player.connect()
        return player

    def join(self, code, name, **options):
        player = self.visit(code)
        assert player.do("join", name=name, **options) == "ok"
        return player

    def state(self, player):
        """The truth, which no player is sent."""
        return self.tables.open[player.code].table

    def stack(self, player, hands, pile, deck):
        """Put a prepared deal in place of the round just dealt. It is not in the log, so do not crash."""
        table = self.state(player)
        deal = Deal(tuple(tuple(hand.split()) for hand in hands), tuple(pile.split()), tuple(deck.split()))
        table.round = replay(msgspec.structs.replace(table.round.record(), deal=deal))
        for other in self.players:
            if other.code == player.code and other.session:
                other.connect()
        self.wait(2)

    def play_round(self, *players):
        """These people play at random, and without delay, until the round is over."""
        for _ in range(20_000):
            if players[0].table["status"] != "playing":
                return
            moves = [(one, move) for one in players for move in one.legal if " snap " not in move]
            if moves:
                player, move = self.random.choice(moves)
                assert player.move(move) == "ok"
                self.wait(0.01)
            else:
                for player in players:
                    if player.round.get("can_pass"):
                        player.do("pass", step=player.round["step"])
                self.wait(1)
        raise AssertionError("the round did not end")


async def _call(callback):
    callback()


class Wire:
    def __init__(self, player):
        self.player = player
        self.messages = []
        self.closed = False

    def send(self, text):
        if not self.closed:
            self.messages.append(json.loads(text))
            self.player.heard.append(text)
            if self.player.wire is self:
                self.player.take(self.messages[-1])

    def close(self):
        self.closed = True


class Player:
    """A client that keeps what a page would."""

    def __init__(self, rig, code, token):
        self.rig, self.code, self.token = rig, code, token
        self.address = "127.0.0.1"
        self.round_trip = 0  # of its pings, in seconds; with None it answers none
        self.session = self.wire = self.you = self.table = self.round = self.preview = self.bye = None
        self.heard, self.events, self.chat, self.answers = [], [], [], {}

    def connect(self, **hello):
        """Open a new socket. Any old one is left as it is, as when a network drops."""
        self.wire = Wire(self)
        self.session = Session(self.rig.tables, self.code, self.wire, self.address)
        self.send({"type": "hello", "token": self.token, **hello})

    def disconnect(self):
        session, self.session = self.session, None
        self.wire.close()
        self.rig.run(session.closed())

    def take(self, message):
        match message["type"]:
            case "welcome":
                self.token, self.preview = message["token"], message["preview"]
                if message["member"] is None:
                    self.you = self.table = self.round = None
            case "update":
                self.you = message.get("you", self.you)
                self.table = message.get("table", self.table)
                self.round = message.get("round", self.round)
                self.events += message.get("events", [])
                self.chat = ([] if "you" in message else self.chat) + message.get("chat", [])
                if "ack" in message:
                    self.answers[message["ack"]] = "ok"
            case "error":
                self.answers[message.get("id")] = message["code"]
            case "ping":
                self.nonce = message["nonce"]
                if self.round_trip == 0:
                    self.rig.pongs.append(self._pong(self.nonce))
                elif self.round_trip:
                    clock = self.rig.clock
                    clock.call_at(clock.time + round(self.round_trip * 1000), self._pong(self.nonce))
            case "bye":
                self.bye = message["code"]

    def _pong(self, nonce):
        session, text = self.session, json.dumps({"type": "pong", "nonce": nonce}).encode()
        return lambda: session is self.session and self.round_trip is not None and session.receive(text)

    async def sending(self, message):
        text = message if isinstance(message, str | bytes) else json.dumps(message)
        if request := self.session.receive(text if isinstance(text, bytes) else text.encode()):
            await self.session.handle(request)

    def send(self, message):
        self.rig.run(self.sending(message))

    def do(self, type, id=None, **fields):
        """ "ok", an error's code, or None while the command is held."""
        self.last_id = id or f"c{next(self.rig.ids)}"
        self.send({"type": type, "id": self.last_id, **fields})
        return self.answers.get(self.last_id)

    def move(self, move, **fields):
        return self.do("move", move=move, **{"step": self.round["step"], **fields})

    def pong_after(self, seconds, times=1):
        """Answer the ping that is out, and the next ones, as a network with this round trip would."""
        self.round_trip = None
        for _ in range(times):
            self.session.heartbeat()
            self.rig.wait(seconds)
            self.send({"type": "pong", "nonce": self.nonce})
        self.round_trip = seconds

    def configure(self, **changes):
        return self.do("configure", settings=self.table["settings"] | changes)

    def member(self, other):
        return next(member for member in self.table["members"] if member["id"] == other.you)

    @property
    def last_answer(self):
        return self.answers.get(self.last_id)

    @property
    def legal(self):
        return self.round["legal"]

    @property
    def view(self):
        return self.round["view"]
