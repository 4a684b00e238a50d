"""A Cambio table with a chosen deal. The page and rules are real; the socket and clock are the test's."""

import json
import re

import msgspec
from playwright.sync_api import expect

from cardnight.games.cambio import CAMBIO
from cardnight.games.protocol import Deal
from cardnight.server.messages import Update, Welcome
from cardnight.tables.settings import Settings, checked
from cardnight.tables.views import Countdown, Match, MemberView, Preview, RoundView, TableView

CODE = "STAGE2"
NAMES = ("Ada", "Tunde", "Ngozi", "Oluwaseun Adebayo", "Emeka", "Bisi", "Watcher")


class Stage:
    """The page has `seat`, and `play` moves for the others. Time stands still between calls of `wait`."""

    def __init__(self, page, hands, deck="6C 6D", seat=0, preset="classic"):
        deal = Deal(tuple(tuple(hand.split()) for hand in hands), pile=("6S",), deck=tuple(deck.split()))
        self.state, _ = CAMBIO.start(CAMBIO.presets[preset], len(hands), 0, "stage", deal)
        self.page = page
        self.seat = seat
        self.step = 0
        self.looks = ()  # those that still last at the next connection
        self._received = []
        page.clock.install(time=0)
        page.route_web_socket(re.compile("/socket$"), self._connect)
        page.goto(f"{page.url}t/{CODE}")
        expect(page.get_by_role("button", name="Deck")).to_be_visible()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)

    def play(self, *moves, ack=None):
        for move in map(CAMBIO.read_move, moves):
            assert move in CAMBIO.legal(self.state), move
            self.state, events = CAMBIO.apply(self.state, move)
            self.step += 1
            seen = [event.seen_from(self.seat) for event in events]
            self._send(Update(ack=ack, round=self._round(), events=seen))

    def finish_opening(self):
        self.play(*(f"{seat} look {seat}.0 {seat}.1" for seat in self.state.phase.waiting))

    def wait(self, ms):
        """Let the page draw what it has been sent, then run its clock."""
        self.page.wait_for_timeout(100)
        self.page.clock.run_for(ms)

    def received(self):
        """What the page has sent since this was last asked: each move, or else the command's type."""
        self.page.wait_for_timeout(200)
        received, self._received = self._received, []
        return received

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(lambda text: self._receive(json.loads(text)))

    def _receive(self, message):
        if message["type"] == "hello":
            you = len(NAMES) - 1 if self.seat is None else self.seat
            self._send(Welcome("token", you, Preview(CODE, "cambio", "playing", NAMES[0], NAMES, "open")))
            self._send(Update(you=you, table=self._table(), round=self._round(self.looks)))
            return
        self._received.append(message.get("move", message["type"]))
        if message["type"] == "move":
            self.play(message["move"], ack=message["id"])
        else:
            self._send(Update(ack=message["id"]))

    def _send(self, message):
        self._socket.send(msgspec.json.encode(message, enc_hook=str).decode())

    def _table(self):
        seats = tuple(range(len(self.state.hands)))
        return TableView(
            code=CODE,
            status="playing",
            host=0,
            locked=False,
            settings=checked(Settings("cambio")),
            members=tuple(MemberView(n, name, None, "here", n not in seats) for n, name in enumerate(NAMES)),
            seats=seats,
            rounds=1,
            match=Match(),
            seed_hash="",
            next_seed_hash="",
            problem=None,
        )

    def _round(self, looks=()):
        moves = [move for move in CAMBIO.legal(self.state) if move.seat is not None]
        return RoundView(
            step=self.step,
            seat=self.seat,
            view=CAMBIO.view(self.state, self.seat),
            legal=[move for move in moves if move.seat == self.seat],
            waiting=sorted({move.seat for move in moves}),
            countdown=CAMBIO.clock(self.state) and Countdown("race", 3000, 3000),
            looks=looks,
            outcome=CAMBIO.outcome(self.state),
        )
