"""A Whot table with a chosen deal."""

from cardnight.games.protocol import Deal
from cardnight.games.whot import WHOT
from tests.browser.stage import BaseStage

CODE = "STAGE"
MARKET = "square-10 square-11 square-13 cross-10 cross-11 cross-13"


class Stage(BaseStage):
    """No clock runs. `dealt` shows the deal."""

    def __init__(self, page, hands, pile, deck=MARKET, seat=0, dealt=False):
        deal = Deal(tuple(tuple(hand.split()) for hand in hands), pile=pile.split(), deck=deck.split())
        state, dealing = WHOT.start(WHOT.presets["classic"], len(hands), 0, "stage", deal)
        self.received = []  # the moves that the page sent
        self.answering = True
        super().__init__(page, CODE, WHOT, state, seat, dealing if dealt else None)

    def _answer(self, command):
        if command["type"] == "move":
            self.received.append(command["move"])
            if self.answering:
                self.play(command["move"], ack=command["id"])
