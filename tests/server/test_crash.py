"""A short run of the crash harness."""

import asyncio

from bench.crash import crash


def test_killing_the_server_during_play_loses_and_doubles_nothing(server):
    counts = asyncio.run(crash(server, kills=8))
    assert counts["acknowledged"] > 100
    assert (counts["lost"], counts["doubled"], counts["unfinished"]) == (0, 0, 0)
