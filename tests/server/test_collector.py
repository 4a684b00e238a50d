import gc
import sys
import weakref

import pytest

from cardnight.server.collector import TICKS_A_WEIGHING, Collector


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
