"""Whole tournaments of every size, on one server or two, which die in the middle of a write.

Set CARDNIGHT_TOURNAMENTS for more. The checks work from the store, and share no code with the scoring.
"""

import os
from collections import Counter
from fractions import Fraction
from itertools import count

import pytest

from cardnight.games.records import read_record
from cardnight.games.round import replay
from cardnight.server.live_tables import LiveTables
from cardnight.server.services import Services
from cardnight.server.thinking import Thinker
from cardnight.server.tournaments.live_tournaments import LiveTournaments
from cardnight.store.protocol import TOURNAMENT, StoreError
from cardnight.tables import saving
from cardnight.tournaments import log
from cardnight.tournaments.views import view_of
from tests.server.rig import Rig
from tests.tournaments.guests import SHORT, Guest, as_sent, gather, visit

SIZES = range(4, 65)
EVENTS = int(os.environ.get("CARDNIGHT_TOURNAMENTS", 4 * len(SIZES)))
GAMES = SHORT, SHORT, {"game": "cambio", "turn_seconds": 15, "rules": {"snap_seconds": 1}}
_runs = count()


class Run:
    """One life of a server: its way to the store and to the clock, both of which go when it dies."""

    damaged, epoch = False, ""

    def __init__(self, room):
        self.room, self.name = room, f"run{next(_runs)}"
        self.shared = room.size > 1
        self.writes_left, self.dead = None, False

    def __getattr__(self, name):
        """The rest of the clock, and the store's reads."""
        if hasattr(self.room.rig.clock, name):
            return getattr(self.room.rig.clock, name)
        if self.dead:
            raise StoreError("dead")
        return getattr(self.room.rig.store, name)

    def call_at(self, at, callback):
        return self.room.rig.clock.call_at(at, lambda: self.dead or callback())

    async def servers(self):
        return {one.life.name for one in self.room.servers if not one.life.dead} - {self.name}

    async def append(self, write):
        dying, rig = self.writes_left == 0, self.room.rig
        if not self.dead and not (dying and rig.random.random() < 0.5):
            await rig.store.append(write)
            for other in self.room.servers:
                if other.life is not self and not other.life.dead and rig.random.random() < 0.9:
                    other.life.on_change(write.code)
        if dying and not self.dead:
            self.room.kill(self)
        if self.dead:
            raise StoreError("dead")
        if self.writes_left:
            self.writes_left -= 1


class Server:
    """To a guest, it is the rig."""

    def __init__(self, room):
        self.room, self.players = room, []
        self.boot()

    def __getattr__(self, name):
        return getattr(self.room.rig, name)

    def boot(self):
        rig, self.life = self.room.rig, Run(self.room)
        services = Services(self.life.name, self.life, self.life, Thinker(rig.random), tasks=self.room.tasks)
        self.tables = LiveTables(services)
        self.tournaments = LiveTournaments(self.tables)


class Room:
    def __init__(self, rig, size):
        self.rig, self.size, self.tasks, self.deaths = rig, size, rig.tables.services.tasks, 0
        self.servers = [Server(self) for _ in range(size)]

    def kill(self, life):
        life.dead, self.deaths = True, self.deaths + 1
        server = next(one for one in self.servers if one.life is life)
        for player in server.players:
            player.wire.close()
        server.players.clear()

    def tend(self):
        """Restart the dead, and do what a server does every two seconds."""
        for server in self.servers:
            if server.life.dead:
                self.rig.wait(self.rig.random.choice([0, 2, 90]))
                server.boot()
            elif self.size > 1:
                self.rig.run(server.tables.resync())
                self.rig.run(server.tournaments.resync())

    def bring_back(self, guest):
        if guest.bye or (guest.session and not guest.wire.closed):
            return
        server = self.rig.random.choice(self.servers)
        if not server.life.dead:
            guest.rig, guest.session = server, None
            server.players.append(guest)
            guest.connect()


def organise(random, organiser, guests):
    """One of the organiser's jobs. It may be refused."""
    state, someone = organiser.state, random.choice(guests[1:])
    over = [table for table in state["tables"] if table["status"] == "over"]
    if late := [one for one in state["members"] if one["role"] == "latecomer"]:
        organiser.do("let-in", member=late[0]["id"])
    elif (job := random.random()) < 0.02 and over:
        table = random.choice(over)
        organiser.do("correct", table=table["code"], places=[random.randint(0, 3) for _ in table["lines"]])
    elif job < 0.03 and someone.you is not None and organiser.status != "lobby":
        organiser.do(
            **random.choice([{"type": "remove"}, {"type": "rename", "name": "X"}]), member=someone.you
        )
    elif job < 0.2 and someone.you is not None and (seating := organiser.progress.get("seating")):
        organiser.do("reseat", member=someone.you, table=random.randint(1, len(seating)))
    elif job < 0.5:
        organiser.start()


def hold_event(rig, size):
    random = rig.random
    room = Room(rig, random.choice([1, 1, 2]))
    plan = {
        "table_size": random.randint(2 if size < 20 else 4, 6),
        "stages": random.randint(1, 4 if size < 20 else 2),
        "rounds": random.randint(1, 3 if size < 20 else 1),
        "minutes": random.choice([1, 5, 15]),
        "automatic": random.random() < 0.5,
    }
    organiser, *_ = guests = gather(
        room.servers[0], size, random.choice(GAMES), random.random() < 0.3, **plan
    )
    no_shows = [guest for guest in guests[1:] if random.random() < random.choice([0.05, 0.5])][: size - 2]
    for guest in no_shows:
        guest.go_away()
    here = [guest for guest in guests if guest not in no_shows]
    fickle, steady, observer = here[:-1:3], here[-1], visit(room.servers[0], organiser.code)
    away, crashes, began = set(), random.randint(0, 4), rig.clock.time

    while observer.status != "finished":
        assert rig.clock.time - began < (plan["stages"] + 1) * (plan["minutes"] + 15) * 60_000, (
            observer.progress
        )
        life = random.choice(room.servers).life
        if crashes and life.writes_left is None:
            life.writes_left, crashes = random.randint(0, random.choice([12, 20 * size])), crashes - 1
        for guest in (observer, *here):
            if guest not in away:
                room.bring_back(guest)
        online = [one for one in here if one not in away and one.session and not one.wire.closed]
        if organiser in online:
            organise(random, organiser, guests)
        if online and observer.progress.get("anyone_starts") and random.random() < 0.1:
            random.choice(online).start()
        if observer.status != "lobby":
            if random.random() < 0.02:
                guest = random.choice(fickle)
                away ^= {guest}
                guest.go_away()
            if random.random() < 0.02:
                room.bring_back(late := Guest(None, organiser.code))
                if late.session and late.do("join", name="Late") == "ok":
                    here.append(late)
            if random.random() < 0.005 and (leaver := random.choice(fickle)) in online and leaver.session:
                leaver.do("leave")
        online = [one for one in online if one.session and not one.wire.closed]
        for guest in online:
            guest.sit_down()
        moved = sum(guest.take_a_turn() for _ in range(3) for guest in online)
        rig.wait(1 if moved else 5)
        room.tend()
    for server in room.servers:
        server.life.writes_left = None
    room.tend()
    room.tend()
    return room, observer, no_shows, steady


def check_rounds(store, tournament):
    """Every table was made once, and every round that it finished was counted once."""
    tables = {
        code: saving.restore(code, None, entries) for code, entries in store.logs.items() if "/" not in code
    }
    assert sorted(tables) == sorted(match.code for match in tournament.matches)
    assert (
        max(Counter((match.stage, one) for match in tournament.matches for one in match.members).values())
        == 1
    )
    assert sorted(store.rounds) == sorted(one.replay for match in tournament.matches for one in match.rounds)
    for match in tournament.matches:
        assert [one.replay for one in tables[match.code].match.rounds] == [one.replay for one in match.rounds]
        assert len(match.rounds) <= tournament.plan.rounds
        assert tables[match.code].status != "playing"
    for stage in range(1, tournament.stage + 1):
        sizes = [len(match.members) for match in tournament.matches if match.stage == stage]
        assert max(sizes) - min(sizes) <= 1
        assert 2 <= min(sizes) <= max(sizes) <= max(3, tournament.plan.table_size)


def check_standings(store, tournament, view):
    """From the stored records: each table's places, each player's points, and their order."""
    totals = {one["id"]: Counter() for one in view["members"] if "place" in one}
    gone = {one["id"] for one in view["members"] if one["role"] in ("left", "removed")}
    finalists = {}
    for match, shown in zip(tournament.matches, view["tables"], strict=True):
        played = {member: Counter() for member in match.members}
        for round in match.rounds:
            outcome = replay(read_record(store.rounds[round.replay])).outcome
            for seat, member in enumerate(round.members):
                played[member].update(wins=seat in outcome.winners, score=outcome.scores[seat], rounds=1)
        places = {line["member"]: line["place"] for line in shown["lines"]}
        corrections = [one for one in view["corrections"] if one["table"] == match.code]
        earned = dict(zip(places, corrections[0]["before"], strict=True)) if corrections else places
        assert not corrections or list(places.values()) == corrections[-1]["after"]
        marks = {one: (-played[one]["wins"], played[one]["score"]) for one in earned if earned[one]}
        assert all(earned[one] == 1 + sum(other < marks[one] for other in marks.values()) for one in marks)
        absent = {one for round in match.rounds[-1:] for one in round.absent}
        assert absent <= earned.keys() - marks.keys() <= absent | gone
        for member, place in places.items():
            others = [other or 99 for one, other in places.items() if one != member]
            share = Fraction(sum(2 * (place < other) + (place == other) for other in others), 2 * len(others))
            if match.final:
                finalists[member] = place or 98
            elif place:
                totals[member].update(played[member], points=120 * share)

    members = sorted((one for one in view["members"] if "place" in one), key=lambda one: one["place"])
    assert [one["place"] for one in members] == list(range(1, len(members) + 1))
    keys = []
    for one in members:
        total = totals[one["id"]]
        assert (one.get("points", 0), one.get("wins", 0)) == (total["points"], total["wins"])
        average = Fraction(total["score"], total["rounds"]) if total["rounds"] else 10**6
        standing = finalists.get(one["id"], 99), -total["points"], -total["wins"], average
        keys.append((one["role"] == "removed", *standing))
    assert keys == sorted(keys)


@pytest.mark.parametrize("seed", range(EVENTS))
def test_an_event_ends_and_its_standings_follow_from_its_rounds(seed):
    with Rig(seed) as rig:
        room, observer, no_shows, steady = hold_event(rig, SIZES[seed % len(SIZES)])
        store, code = rig.store, observer.code
        tournament = log.restore(code, None, store.logs[TOURNAMENT + code])
        room.bring_back(observer)
        assert observer.state == as_sent(view_of(log.restore(code, None, store.logs[TOURNAMENT + code])))
        check_rounds(store, tournament)
        check_standings(store, tournament, observer.state)

        corrected = {one.table for one in tournament.corrections}
        for match in tournament.matches:
            if match.code not in corrected and match.rounds:
                forfeits = {one for one, place in zip(match.members, match.places, strict=True) if not place}
                assert forfeits >= {guest.you for guest in no_shows} & {*match.members}
                assert steady.you not in forfeits or steady.bye or room.deaths
