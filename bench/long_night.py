"""Whether a table slows with age: the cost of a move and of a reconnect, after one evening and after ten."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from cardnight.store.sqlite import SqliteStore
from tests.server.rig import Rig

EVENING = 3000  # moves, with a line of chat to every ten
SHOWN = (1, 10)


def main() -> None:
    figures = {}
    with tempfile.TemporaryDirectory() as folder, Rig(store=SqliteStore(Path(folder))) as rig:
        players = rig.table(people="ABCD")
        host = players[0]
        for evening in range(1, max(SHOWN) + 1):
            first, began = host.round["step"], time.process_time()
            while host.round["step"] < first + EVENING:
                step = host.round["step"]
                rig.play_round(*players)
                for _ in range((host.round["step"] - step) // 10):
                    host.do("say", text="Well played, my friend")
                    rig.wait(1)
                host.do("start", after=host.table["rounds"])
                for player in players:  # the test client keeps all that it hears
                    for heard in (player.heard, player.events, player.wire.messages, player.answers):
                        heard.clear()
            per_move = (time.process_time() - began) / (host.round["step"] - first)
            reconnects = []
            for _ in range(5):
                rig.crash()
                began = time.perf_counter()
                host.connect()
                reconnects.append(time.perf_counter() - began)
            for player in players:
                player.connect()
            if evening in SHOWN:
                figures[f"evening {evening}"] = {
                    "cpu_us_per_move": round(per_move * 1e6),
                    "cold_reconnect_ms": round(statistics.median(reconnects) * 1000, 1),
                }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
