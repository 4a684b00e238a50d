"""A table with a chosen deal. The page and the rules are real; the socket between them is the test's."""

import json
import re

import msgspec

from cardnight.server.messages import Update, Welcome
from cardnight.tables.settings import Settings, checked
from cardnight.tables.views import Countdown, Match, MemberView, Preview, RoundView, TableView

NAMES = ("Ada", "Tunde", "Ngozi", "Oluwaseun Adebayo", "Emeka", "Bisi", "Watcher")
LONG_NAMES = (
    "Oluwadamilare",
    "Oluwadamilola",
    "Chukwuemeka Nwachukwu-Ob",
    "W" * 24,
    "Oluwaseun Adeyemi-Martin",
    "Oluwaseun Adeyemi-Morgan",
    "Watcher",
)


class BaseStage:
    """The page has `seat`, and `play` moves for the others. Each game's stage answers the page's commands."""

    untimed = False
    speed = "normal"

    def __init__(self, page, code, game, state, seat, opening=None, names=NAMES):
        self.names = names
        self.page = page
        self.state = state
        self.seat = seat
        self.step = 0
        self.moves = []  # all that the page has sent
        self.passed = False  # in the race that is on
        self._dealt, self._rounds = state, 1
        self.looks = ()  # those that still last at the next connection
        self._code = code
        self._game = game
        self._opening = opening and self._seen(opening)
        page.route_web_socket(re.compile("/socket$"), self._connect)
        page.goto(f"{page.url}t/{code}")

    def play(self, *moves, ack=None):
        for move in map(self._game.read_move, moves):
            assert move in self._game.legal(self.state), move
            self.state, events = self._game.apply(self.state, move)
            self.step += 1
            self.passed = self.passed and self._racing()
            self._send(Update(ack=ack, round=self._round(), events=self._seen(events)))

    def deal_again(self):
        self.state, self._rounds, self.step = self._dealt, self._rounds + 1, self.step + 1
        self._send(Update(table=self._table(), round=self._round()))

    def _racing(self):
        clock = self._game.clock(self.state)
        return bool(clock and clock.race)

    def _answer(self, command):
        raise NotImplementedError

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(lambda text: self._receive(json.loads(text)))

    def _receive(self, message):
        if message["type"] == "move":
            self.moves.append(message["move"])
        if message["type"] != "hello":
            self._answer(message)
            return
        you = len(self.names) - 1 if self.seat is None else self.seat
        preview = Preview(self._code, self._game.name, "playing", self.names[0], self.names, "open")
        round = msgspec.structs.replace(self._round(), looks=self.looks)
        self._send(Welcome("token", you, preview))
        self._send(Update(you=you, table=self._table(), round=round, events=self._opening))

    def _send(self, message):
        self._socket.send(msgspec.json.encode(message, enc_hook=str).decode())

    def _seen(self, events):
        return [event.seen_from(self.seat) for event in events]

    def _table(self):
        seats = tuple(range(len(self.state.hands)))
        rules = msgspec.structs.asdict(self.state.rules)
        return TableView(
            code=self._code,
            status="playing",
            host=0,
            locked=False,
            settings=checked(Settings(self._game.name, rules, untimed=self.untimed, speed=self.speed)),
            members=tuple(
                MemberView(n, name, None, "here", n not in seats) for n, name in enumerate(self.names)
            ),
            seats=seats,
            rounds=self._rounds,
            match=Match(),
            seed_hash="",
            next_seed_hash="",
            problem=None,
            dealers=seats,
        )

    def _round(self):
        game = self._game
        moves = [move for move in game.legal(self.state) if move.seat is not None]
        moves = [move for move in moves if not (self.passed and move.seat == self.seat)]
        clock = game.clock(self.state)
        waiting = sorted({move.seat for move in moves})
        return RoundView(
            step=self.step,
            seat=self.seat,
            view=game.view(self.state, self.seat),
            legal=[move for move in moves if move.seat == self.seat],
            waiting=waiting,
            can_pass=self._racing() and self.seat in waiting,
            countdown=Countdown("race" if clock.race else "call", 3000, 3000)
            if clock and not self.untimed
            else None,
            outcome=game.outcome(self.state),
        )
