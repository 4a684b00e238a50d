"""Programs that fill up a tournament. They play on a thread of their own, while the test drives its pages."""

import asyncio
import threading

from bench.entrant import Entrant


class Crowd:
    def __init__(self, url):
        self.url, self.entrants = url, []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        for entrant in self.entrants:
            self.run(entrant.close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    def join(self, link, *names, pause=0.05):
        async def join(name):
            self.entrants.append(Entrant([self.url], link.rsplit("/", 1)[1], pause=pause))
            assert await self.entrants[-1].do("join", name=name) == "ok"

        for name in names:
            self.run(join(name))
