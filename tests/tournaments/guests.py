"""People at a tournament on the rig: each keeps what a page would, and goes to the table that it is given."""

import json

import msgspec

from cardnight.server.tournaments.messages import NewTournament
from cardnight.server.tournaments.session import TournamentSession
from cardnight.tournaments.plan import Plan
from tests.server.rig import Player, Wire

SHORT = {"game": "whot", "rules": {"hand": 3, "empty_market": "count"}, "turn_seconds": 30}


class Guest(Player):
    """`rig` may be one server of several."""

    def __init__(self, rig, code, token=None):
        super().__init__(rig, code, token)
        self.state = self.own = self.seat = self.handover = None

    def connect(self, **hello):
        self.wire = Wire(self)
        self.session = TournamentSession(self.rig.tournaments, self.code, self.wire, self.address)
        self.send({"type": "hello", "token": self.token, **hello})

    def go_away(self):
        for one in (self.seat, self):
            if one and one.session:
                one.disconnect()

    def take(self, message):
        match message["type"]:
            case "welcome":
                self.token = message["token"]
            case "update":
                self._update(message)
            case "handover":
                self.handover = message["token"]
            case _:
                super().take(message)

    def _update(self, update):
        if "whole" in update:
            self.state, self.you, self.own = update["whole"], update.get("you"), None
        state = self.state
        state |= {part: update[part] for part in ("plan", "progress") if part in update}
        for part, key in (("members", "id"), ("tables", "code")):
            if part in update:
                state[part] = list({one[key]: one for one in state[part] + update[part]}.values())
        state["members"] = [one for one in state["members"] if one["id"] not in update.get("dropped", ())]
        state["corrections"] = state["corrections"] + update.get("corrections", [])
        self.own = update.get("own", self.own)
        if "ack" in update:
            self.answers[update["ack"]] = "ok"

    def sit_down(self):
        """At the table on its ticket, unless it is there."""
        ticket, seat = self.own and self.own["table"], self.seat
        if ticket and not (seat and seat.code == ticket["code"] and seat.session and not seat.wire.closed):
            if seat and seat.session:
                seat.disconnect()
            self.seat = Player(self.rig, ticket["code"], ticket["token"])
            self.rig.players.append(self.seat)
            self.seat.connect()

    def take_a_turn(self):
        """It calls Cambio at once and never snaps, to keep a round short. False if it had no move."""
        seat = self.seat
        if not (seat and seat.session and seat.round and not seat.wire.closed and seat.legal):
            return False
        if seat.round.get("can_pass"):
            seat.do("pass", step=seat.round["step"])
        else:
            eager = [move for move in seat.legal if move.split()[1] in ("cambio", "play")]
            seat.move(self.rig.random.choice(eager or seat.legal))
        return True

    def replan(self, **changes):
        return self.do("plan", plan=self.state["plan"] | changes)

    def start(self):
        return self.do("start", after=self.progress["stage"])

    def entrant(self, other=None):
        return next(one for one in self.state["members"] if one["id"] == (other or self).you)

    def tables(self, stage=None):
        return [one for one in self.state["tables"] if one["stage"] == (stage or self.progress["stage"])]

    def line(self, other=None, stage=None):
        lines = (line for table in self.tables(stage) for line in table["lines"])
        return next((line for line in lines if line["member"] == (other or self).you), None)

    @property
    def progress(self):
        return self.state["progress"]

    @property
    def status(self):
        return self.progress["status"]


def visit(rig, code, token=None, **hello):
    guest = Guest(rig, code, token)
    rig.players.append(guest)
    guest.connect(**hello)
    return guest


def enter(rig, code, name, **options):
    guest = visit(rig, code)
    assert guest.do("join", name=name, **options) == "ok"
    return guest


def gather(rig, players, settings=SHORT, watch=False, **plan):
    """A new tournament's people, the organiser first."""
    plan = msgspec.convert({"settings": settings, "rounds": 1, "stages": 2, "automatic": False} | plan, Plan)
    made = rig.run(rig.tournaments.create(NewTournament("Organiser", plan, watch)))
    organiser = visit(rig, made.code, made.token)
    return [organiser, *(enter(rig, made.code, f"Guest {n}") for n in range(players - (not watch)))]


def play(rig, guests, until):
    """These guests go to their tables and play, while time passes."""
    for _ in range(5000):
        if until():
            return
        for guest in guests:
            guest.sit_down()
        rig.wait(0.05 if sum(guest.take_a_turn() for guest in guests) else 1)
    raise AssertionError("it did not happen")


def play_stage(rig, guests):
    """The first of them starts it."""
    assert guests[0].start() == "ok"
    play(rig, guests, until=lambda: guests[0].status != "playing")


def as_sent(value):
    return json.loads(msgspec.json.encode(value))
