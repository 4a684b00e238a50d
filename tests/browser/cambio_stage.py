"""A Cambio table with a chosen deal, on the test's clock."""

from contextlib import contextmanager

from playwright.sync_api import expect

from cardnight.games.cambio import CAMBIO
from cardnight.games.protocol import Deal
from cardnight.server.messages import Update
from tests.browser.stage import NAMES, BaseStage

CODE = "STAGE2"


class Stage(BaseStage):
    """Time stands still between calls of `wait`."""

    def __init__(
        self, page, hands, deck="6C 6D", seat=0, preset="classic", names=NAMES, untimed=False, speed="normal"
    ):
        deal = Deal(tuple(tuple(hand.split()) for hand in hands), pile=("6S",), deck=tuple(deck.split()))
        state, _ = CAMBIO.start(CAMBIO.presets[preset], len(hands), 0, "stage", deal)
        self._received = []
        self._held = None
        self.untimed, self.speed = untimed, speed
        page.clock.install(time=0)
        super().__init__(page, CODE, CAMBIO, state, seat, names=names)
        expect(page.locator('[data-place="deck"]')).to_be_visible()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)

    def finish_opening(self):
        """Everyone looks at the first pair that they may."""
        for seat in self.state.phase.waiting:
            self.play(next(move for move in CAMBIO.legal(self.state) if move.seat == seat))

    def wait(self, ms):
        """Let the page draw what it has been sent, then run its clock."""
        self.page.wait_for_timeout(100)
        self.page.clock.run_for(ms)

    def received(self):
        """What the page has sent since this was last asked: each move, or else the command's type."""
        self.page.wait_for_timeout(200)
        received, self._received = self._received, []
        return received

    @contextmanager
    def slow_link(self):
        """The page's commands are answered only when the block ends."""
        self._held = []
        yield
        self.page.wait_for_timeout(200)
        held, self._held = self._held, None
        for command in held:
            self._answer(command)

    def _answer(self, command):
        if self._held is not None:
            self._held.append(command)
            return
        self._received.append(command.get("move", command["type"]))
        if command["type"] == "move":
            self.play(command["move"], ack=command["id"])
        elif command["type"] == "pass":
            self.passed = self._racing()
            self._send(Update(ack=command["id"], round=self._round()))
        else:
            self._send(Update(ack=command["id"]))
