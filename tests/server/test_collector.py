import asyncio
import gc
import sys
import weakref

import pytest

from cardnight.server.collector import BUSY_SOCKETS, TICKS_A_WEIGHING, Collector, collect_once_busy


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def heap(monkeypatch):
    heap = {"blocks": 1000}
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: heap["blocks"])
    yield heap
    gc.unfreeze()
    gc.enable()


def until_weighed(collector):
    for _ in range(TICKS_A_WEIGHING):
        collector.tick()


def test_young_garbage_goes_at_the_next_tick(heap):
    collector = Collector()
    cycle = weakref.ref(Cycle())
    assert cycle() is not None
    collector.tick()
    assert cycle() is None


def test_old_garbage_goes_once_the_heap_has_doubled(heap):
    collector = Collector()
    held = Cycle()
    cycle = weakref.ref(held)
    collector.tick()
    del held

    heap["blocks"] = 1900
    until_weighed(collector)
    assert cycle() is not None

    heap["blocks"] = 2100
    until_weighed(collector)
    assert cycle() is None


@pytest.mark.parametrize(("sockets", "left_alone"), [(BUSY_SOCKETS - 1, True), (BUSY_SOCKETS, False)])
def test_python_keeps_its_own_schedule_until_the_server_is_busy(heap, sockets, left_alone):
    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(collect_once_busy(range(sockets)), 0.05))
    assert gc.isenabled() == left_alone
