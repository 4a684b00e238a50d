"""A Whot table with a chosen deal."""

from msgspec import structs
from playwright.sync_api import expect

from cardnight.games.protocol import Deal
from cardnight.games.whot import WHOT
from cardnight.server.messages import Update
from cardnight.tables.settings import Settings, checked
from tests.browser.layout import ZOOMED, assert_fits, resize
from tests.browser.stage import BaseStage

CODE = "STAGE"
MARKET = "square-10 square-11 square-13 cross-10 cross-11 cross-13"


def fits(page, sizes, note="", may_scroll=False):
    for size in sizes:
        resize(page, *size)
        assert_fits(page, may_scroll=may_scroll or size in ZOOMED, note=note)


class Stage(BaseStage):
    """No clock runs. `dealt` shows the deal, `names` replace the usual ones, and `rules` the preset's."""

    def __init__(
        self, page, hands, pile, deck=MARKET, seat=0, dealt=False, preset="classic", names=(), **rules
    ):
        self.received = []  # the moves that the page sent
        self.answering = True
        self._preset, self._rules = preset, rules
        self._own_names = dict(enumerate(names))
        self._rounds = 1
        state, dealing = self._start(hands, pile, deck)
        super().__init__(page, CODE, WHOT, state, seat, dealing if dealt else None)

    def stop_the_clock(self):
        """It must have been installed before the page came to the table."""
        expect(self.page.locator("[data-place=pile]")).to_be_visible()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 3)

    def redeal(self, hands, pile, deck=MARKET):
        """The next round, on the same page."""
        self.state, dealing = self._start(hands, pile, deck)
        self._rounds += 1
        self.step += 1
        self._send(Update(table=self._table(), round=self._round(), events=self._seen(dealing)))

    def _start(self, hands, pile, deck):
        deal = Deal(tuple(tuple(hand.split()) for hand in hands), pile=pile.split(), deck=deck.split())
        rules = structs.replace(WHOT.presets[self._preset], **self._rules)
        return WHOT.start(rules, len(hands), 0, "stage", deal)

    def _table(self):
        table = super()._table()
        members = tuple(structs.replace(m, name=self._own_names.get(m.id, m.name)) for m in table.members)
        settings = checked(Settings(WHOT.name, {"preset": self._preset, **self._rules}))
        return structs.replace(table, members=members, settings=settings, rounds=self._rounds)

    def _answer(self, command):
        if command["type"] == "move":
            self.received.append(command["move"])
            if self.answering:
                self.play(command["move"], ack=command["id"])
