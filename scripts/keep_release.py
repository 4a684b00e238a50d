"""Keep a database and records as this version writes them: `python -m scripts.keep_release NAME`.

tests/store/test_releases.py opens every such folder, for ever. Run this when a stored format changes.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from cardnight.store.backups import back_up
from cardnight.store.sqlite import SqliteStore
from cardnight.store.sqlite_file import FILE_NAME
from tests.server.rig import Rig
from tests.tournaments import guests

RELEASES = Path(__file__).parent.parent / "tests" / "store" / "releases"


def night(rig: Any, game: str, preset: str) -> Any:
    """A table with a little of everything in its log, left in the middle of its second round."""
    settings = {"rules": {"preset": preset}, "match": "points", "target": 500, "turn_seconds": 30}
    host, guest, leaver = rig.table(game, ["Ada", "Ọlá", "Chi"], ["easy"], **settings)
    rig.join(host.code, "Watcher", watch=True)
    host.do("say", text="Good evening")
    guest.do("move-seat")
    host.configure(speed="quick")
    host.do("lock", locked=True)
    host.do("arrange", order=[guest.you, host.you])
    guest.pong_after(0.4, times=3)
    guest.do("pause-table")
    rig.wait(301)
    leaver.do("resume-table")
    leaver.disconnect()
    for _ in range(120):
        if snaps := [move for move in guest.legal if " snap " in move]:
            guest.move(snaps[0])
        rig.wait(1)
    host.do("remove", member=leaver.you)
    rig.play_round(host, guest)
    guest.do("start", after=1)
    rig.wait(70)
    return host


def tournament(rig: Any, helpers: Any = guests) -> dict[str, Any]:
    """Likewise a tournament, left at the start of its second stage."""
    ada, bola, chidi, *rest = people = helpers.gather(rig, 6, table_size=3, rounds=2, minutes=5)
    ada.do("reseat", member=bola.you, table=1)
    ada.start()
    late = helpers.enter(rig, ada.code, "Late")
    ada.do("let-in", member=late.you)
    ada.do("rename", member=bola.you, name="Bọ́lá")
    with_ada = [one for one in people if one.own["table"]["code"] == ada.own["table"]["code"]]
    helpers.play(rig, with_ada, until=lambda: len(ada.own["rounds"]) == 2)
    ada.do("remove", member=chidi.you)
    ada.do("call-time", stage=1)
    rig.wait(61)
    ada.do("correct", table=ada.tables()[0]["code"], places=[1, 1, 1], reason="All level")
    ada.start()
    view = {part: value for part, value in ada.state.items() if part != "progress"}
    return {"code": ada.code, "tokens": [one.token for one in (ada, bola, *rest, late)], "view": view}


def main() -> None:
    folder = RELEASES / sys.argv[1]
    folder.mkdir(parents=True)
    seats = []
    with tempfile.TemporaryDirectory() as data, Rig(store=SqliteStore(Path(data))) as rig:
        for game, preset in (("whot", "party"), ("cambio", "stakes")):
            host = night(rig, game, preset)
            (result,) = host.table["match"]["rounds"]
            (folder / f"{game}.json").write_text(rig.run(rig.tables.record(result["replay"])), "utf-8")
            shown = {"view": host.view, "legal": host.legal, "chat": host.chat, "match": host.table["match"]}
            seats.append({"game": game, "code": host.code, "token": host.token, **shown})
            for player in rig.players:
                if player.session:
                    player.disconnect()
        (folder / "tournament.json").write_text(json.dumps(tournament(rig)) + "\n", "utf-8")
        back_up(Path(data), folder / FILE_NAME)
    (folder / "seats.json").write_text(json.dumps(seats) + "\n", "utf-8")


if __name__ == "__main__":
    main()
