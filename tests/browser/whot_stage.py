"""A Whot table with a chosen deal. The page and the rules are real; the socket between them is the test's."""

import json
import re

import msgspec

from cardnight.games.protocol import Deal
from cardnight.games.whot import WHOT
from cardnight.server.messages import Update, Welcome
from cardnight.tables.settings import Settings, checked
from cardnight.tables.views import Countdown, Match, MemberView, Preview, RoundView, TableView

CODE = "STAGE"
NAMES = ("Ada", "Tunde", "Ngozi", "Oluwaseun Adebayo", "Emeka", "Bisi", "Watcher")
MARKET = "square-10 square-11 square-13 cross-10 cross-11 cross-13"


class Stage:
    """The page has `seat`, and `play` moves for the others. No clock runs. `dealt` shows the deal."""

    def __init__(self, page, hands, pile, deck=MARKET, seat=0, dealt=False):
        deal = Deal(tuple(tuple(hand.split()) for hand in hands), pile=pile.split(), deck=deck.split())
        self.state, dealing = WHOT.start(WHOT.presets["classic"], len(hands), 0, "stage", deal)
        self._opening = [event.seen_from(seat) for event in dealing] if dealt else None
        self.seat = seat
        self.step = 0
        self.received = []  # the moves that the page sent
        self.answering = True
        page.route_web_socket(re.compile("/socket$"), self._connect)
        page.goto(f"{page.url}t/{CODE}")

    def play(self, move, ack=None):
        move = WHOT.read_move(move)
        assert move in WHOT.legal(self.state)
        self.state, events = WHOT.apply(self.state, move)
        self.step += 1
        seen = [event.seen_from(self.seat) for event in events]
        self._send(Update(ack=ack, round=self._round(), events=seen))

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(lambda text: self._receive(json.loads(text)))

    def _receive(self, message):
        if message["type"] == "hello":
            you = len(NAMES) - 1 if self.seat is None else self.seat
            self._send(Welcome("token", you, Preview(CODE, "whot", "playing", NAMES[0], NAMES, "open")))
            self._send(Update(you=you, table=self._table(), round=self._round(), events=self._opening))
        elif message["type"] == "move":
            self.received.append(message["move"])
            if self.answering:
                self.play(message["move"], ack=message["id"])

    def _send(self, message):
        self._socket.send(msgspec.json.encode(message, enc_hook=str).decode())

    def _table(self):
        seats = tuple(range(len(self.state.hands)))
        return TableView(
            code=CODE,
            status="playing",
            host=0,
            locked=False,
            settings=checked(Settings("whot")),
            members=tuple(MemberView(n, name, None, "here", n not in seats) for n, name in enumerate(NAMES)),
            seats=seats,
            rounds=1,
            match=Match(),
            seed_hash="",
            next_seed_hash="",
            problem=None,
        )

    def _round(self):
        moves = [move for move in WHOT.legal(self.state) if move.seat is not None]
        return RoundView(
            step=self.step,
            seat=self.seat,
            view=WHOT.view(self.state, self.seat),
            legal=[move for move in moves if move.seat == self.seat],
            waiting=sorted({move.seat for move in moves}),
            countdown=WHOT.clock(self.state) and Countdown("call", 3000, 3000),
            outcome=self.state.outcome,
        )
