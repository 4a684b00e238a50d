"""Why the hard bot makes a move, in a sentence. A fact in braces is filled in from the advice.

Of a play of several cards, `card` is the one that ends on top.
"""

from typing import Final

REASONS: Final[dict[str, str]] = {
    "announce": 'Say "Last card!" now, or you will have to draw.',
    "announce-semi": 'Say "Semi last card!" now, or you will have to draw.',
    "no-match": "None of your cards can be played, so go to market.",
    "no-answer": "You cannot answer the pick, so draw {count}.",
    "save-answer": "Draw {count} now, and keep your answer for later.",
    "wait": "Drawing beats every play here: it wins about {percent}% of the time against strong players.",
    "wait-count": "A draw brings the count of the hands nearer, and wins about {percent}% of the time.",
    "go-out": "{card} is your last card, and wins the round.",
    "deck-out": "These {count} cards are your last, and win the round.",
    "chain-out": "{card} starts a run that plays out your whole hand.",
    "count-won": "This leads to a count of the hands, and yours is sure to be the lowest.",
    "count-likely": "This leads to a count of the hands, which you win about {percent}% of the time.",
    "count-best": "A count of the hands is your best hope, though you win only about {percent}% of them.",
    "hopeless": "No move leaves you much hope of winning this round.",
    "answer": "{card} answers the pick, so you draw nothing now.",
    "whot-blocks": "A Whot blocks the pick, so you need not draw {count}.",
    "only-card": "{card} is the only card that you can play.",
    "go-again": "{card} keeps the turn, and you have a card to follow it.",
    "pick": "{card} makes {seat} draw {count}, unless it is answered.",
    "sure-pick": "{card} makes {seat} draw {count}.",
    "general-market": "{card} makes everyone else draw a card.",
    "skip": "{card} makes {seat} miss a turn.",
    "skip-several": "{card} makes {count} players miss a turn.",
    "deck": "This sheds {count} cards at once, and leaves {card} on top.",
    "name-long": "Ask for {shape}: you hold no shape more often.",
    "name-lacking": "Ask for {shape}: no shape is more likely to stop {seat}, at about {percent}%.",
    "name-sure": "Ask for {shape}: the play so far shows that {seat} cannot follow it.",
    "name-best": "No shape does better than {shape}: it wins about {percent}% against strong players.",
    "sure-block": "The play so far shows that {seat} cannot follow {card}.",
    "block": "The chance that {seat} cannot follow {card} is about {percent}%.",
    "keep-whot": "{card} saves your Whot for when you need it.",
    "keep-special": "{card} saves {other} for a better moment.",
    "shed-high": "{card} takes {count} points off your hand, in case the market runs out.",
    "mix": "{card} leaves you the best mix of shapes and numbers.",
    "long-shape": "{card} makes {shape} the shape to follow, and you hold {count} more.",
    "best-chance": "{card} is your best play: it wins about {percent}% of the time against strong players.",
}
