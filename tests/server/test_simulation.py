"""Tables on a network that drops, doubles, delays and reorders, as people and the server come and go."""

import os
from collections import Counter
from random import Random

from cardnight.games.options import options_of
from cardnight.games.registry import GAMES
from cardnight.store.protocol import FullError
from cardnight.tables import saving
from cardnight.tables.commands import Command
from cardnight.tables.schedule import next_due
from cardnight.tables.turns import awaited
from tests.server.rig import Rig

NIGHTS = int(os.environ.get("CARDNIGHT_SIMULATIONS", "30"))


class Night:
    def __init__(self, rig, random):
        self.rig, self.random = rig, random
        game = random.choice(list(GAMES))
        people = "ABCD"[: random.randint(1, 4)]
        self.players = rig.table(
            game,
            people,
            bots=["easy"] * random.randint(len(people) == 1, 2),
            rules={
                name: random.choice(values)
                for name, values in options_of(GAMES[game]).items()
                if name != "hand"
            },
            match=random.choice(["tally", "wins", "points", "knockout"]),
            target=random.choice([1, 2, 60]),
            turn_seconds=random.choice([0, 10]),
            untimed=random.random() < 0.3,
        )
        self.code = self.players[0].code
        self.in_the_air = []
        self.unanswered = {}
        self.may_change_nothing = set()

    @property
    def table(self):
        return self.rig.run(self.rig.tables.find(self.code, "simulation")).table

    def online(self):
        return [one for one in self.players if one.session and not one.wire.closed and one.you is not None]

    def intention(self, player):
        random, round, table = self.random, player.round, player.table
        step = round["step"] if round else 0
        if random.random() < 0.08:
            return random.choice(
                [
                    {"type": "say", "text": "hello"},
                    {"type": "looked"},
                    {"type": "hurry", "step": step},
                    {"type": "pass", "step": step},
                    {"type": random.choice(["step-away", "pause", "resume"])},
                    {"type": random.choice(["pause-table", "resume-table", "resume-table", "ready"])},
                    {"type": "arrange", "order": [one["id"] for one in table["members"]][::-1]},
                    {"type": "add-bot"},
                    {"type": "end-match"},
                    {"type": "remove", "member": random.choice(table["members"][1:] or [{"id": 99}])["id"]},
                    {"type": "join", "name": "Z", "watch": random.random() < 0.3},
                    {"type": "configure", "settings": table["settings"] | {"untimed": random.random() < 0.5}},
                ]
            )
        if table["status"] != "playing":
            return {"type": "add-bot"} if table["problem"] else {"type": "start", "after": table["rounds"]}
        return (
            {"type": "move", "move": random.choice(round["legal"]), "step": step} if round["legal"] else None
        )

    def stir(self):
        random, rig = self.random, self.rig
        roll, player = random.random(), random.choice(self.players)
        if roll < 0.02 and player.session:
            player.disconnect()
        elif roll < 0.08 and not player.bye:
            player.connect()
            self.in_the_air += [sent for sent in self.unanswered.values() if sent[0] is player]
        elif roll < 0.084:
            rig.crash(down_for=random.choice([0, 600]))
        elif roll < 0.09:
            self.players.append(late := rig.visit(self.code))
            if late.session and not late.wire.closed:
                late.do("join", name="Late")
        elif roll < 0.093 and player in self.online() and player is not self.players[0]:
            player.do("leave")
        elif roll < 0.1 or rig.store.failure:
            rig.store.failure = FullError() if random.random() < 0.6 else None
        elif roll < 0.104:
            rig.jump(random.choice([-3600, -5, 55]))
        elif roll < 0.12 and player.session:
            player.round_trip = random.choice([0, 0, 0.4, 2, None])
            player.session.heartbeat()
        elif roll < 0.25:
            rig.wait(random.choice([0.05, 0.3, 1, 1, 4, 50]))

        for player in self.online():
            if random.random() < 0.5 and (command := self.intention(player)):
                sent = player, command | {"id": f"s{next(rig.ids)}"}
                self.unanswered[sent[1]["id"]] = sent
                if command["type"] not in ("move", "say", "start", "add-bot"):
                    self.may_change_nothing.add(sent[1]["id"])
                self.in_the_air += [sent] * random.choice([0, 1, 1, 1, 1, 2])
        random.shuffle(self.in_the_air)
        late = len(self.in_the_air) // 3
        arriving, self.in_the_air = self.in_the_air[late:], self.in_the_air[:late]
        online = self.online()
        rig.run(*(player.sending(command) for player, command in arriving if player in online))
        self.unanswered = {id: sent for id, sent in self.unanswered.items() if id not in sent[0].answers}

    def check_not_stuck(self):
        """Either the clock has something to do, or someone who is here has been offered a move."""
        table = self.table
        if (
            table.status == "playing"
            and not table.deserted
            and not table.held_since
            and next_due(table) is None
        ):
            here = [table.at_seat(seat).connection for seat in awaited(table, table.round)]
            assert any(here), saving.write(table)

    def finish_with_one_person(self):
        """All but one fall silent, some still connected. That one is enough to end the round."""
        rig = self.rig
        rig.store.failure = None
        for player in self.players:
            if not player.bye:
                player.connect()
        table = self.table
        seated = [one for one in self.online() if one.you in table.seats]
        if table.status != "playing" or not seated:
            return 0
        me = seated[0]
        for _ in range(20_000):
            if me.table["status"] != "playing":
                return 1
            step = me.round["step"]
            if me.table["pause"]:
                me.do("resume-table")
            elif me.round.get("can_pass"):
                me.do("pass", step=step)
            elif moves := [move for move in me.legal if " snap " not in move]:
                me.move(self.random.choice(moves))
            elif me.round.get("hurry_in_ms") is not None:
                rig.wait(me.round["hurry_in_ms"] / 1000)
                me.do("hurry", step=step)
            rig.wait(2)
        raise AssertionError(f"stuck: {saving.write(self.table)}")

    def check_log(self):
        log = self.rig.store.logs[self.code]
        assert saving.write(saving.restore(self.code, None, log)) == saving.write(self.table)
        actions = [saving.read_entry(text).action for text in log]
        acted = Counter(action.id for action in actions if isinstance(action, Command))
        assert max(acted.values()) == 1
        for player in self.players:
            acknowledged = {
                id for id, answer in player.answers.items() if answer == "ok" and id.startswith("s")
            }
            assert acknowledged <= acted.keys() | self.may_change_nothing
        for player in self.online():
            assert not self.table.round or player.round["step"] == self.table.step


def test_no_table_is_ever_stuck_and_no_command_is_lost_or_doubled():
    finished = 0
    for seed in range(NIGHTS):
        with Rig(seed) as rig:
            night = Night(rig, Random(seed))
            try:
                for _ in range(300):
                    night.stir()
                    night.check_not_stuck()
                finished += night.finish_with_one_person()
                night.check_log()
            except Exception as error:
                error.add_note(f"seed {seed}")
                raise
    assert finished > NIGHTS / 2
