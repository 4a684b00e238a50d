"""The table in the file tells its player what a server would."""

import json

import pytest

from tests.server.rig import Rig


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.loop.close()


@pytest.mark.parametrize(("bots", "preset"), [(1, "classic"), (2, "naija"), (5, "naija")])
def test_three_rounds_give_the_same_updates(rig, twin, bots, preset):
    setup = {"bots": ["easy"] * bots}
    (ada,) = rig.table(people=["Ada"], start=False, rules={"preset": preset}, **setup)
    ada.heard.clear()
    rounds = []
    for number in range(3):
        assert ada.do("start", after=number) == "ok"
        rig.play_round(ada)
        rounds.append(rig.state(ada).round.record().moves)

    told, table = [], None
    for update in map(json.loads, ada.heard):
        table = update.get("table", table)
        if update.get("events"):
            told.append({"table": table | {"code": ""}, "round": update["round"], "events": update["events"]})
    seeds = [rig.state(ada).seed(number) for number in range(1, 5)]
    setup["settings"] = ada.table["settings"]
    (answer,) = twin.answers("updates", [{"setup": setup, "name": "Ada", "seeds": seeds, "rounds": rounds}])
    assert len(told) > 3
    for ours, theirs in zip(answer, told, strict=True):
        assert ours == theirs
