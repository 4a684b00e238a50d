"""Whot, the Nigerian shedding game. `rules.py` and `effects.py` are the rulebook."""

from cardnight.games.protocol import Game, Position
from cardnight.games.whot import cards, deal, moves, options, rules, state, view

WHOT: Game[options.Rules, state.State, moves.Move] = Game(
    name="whot",
    title="Whot",
    presets=options.PRESETS,
    view_type=view.WhotView,
    read_card=cards.read_card,
    read_move=moves.read_move,
    deck=deal.full_deck,
    check_deal=deal.check_deal,
    start=deal.start,
    legal=rules.legal,
    why_not=rules.why_not,
    apply=rules.apply,
    view=view.view,
    open_view=view.open_view,
    position=lambda now: Position(now.hands, now.top, len(now.deck)),
    clock=rules.clock,
    outcome=lambda now: now.outcome,
    open_hand=True,
    words={
        "turn-up": "{card} is turned up.",
        "play": "{seat} plays {card}.",
        "draw": "{seat} draws {card}.",
        "pick": "{seat} picks {card}.",
        "reshuffle": "The pile is shuffled into a new market.",
        "hold-on": "Hold on!",
        "suspension": "Suspension!",
        "pick-two": "Pick two! {count} are owed.",
        "pick-three": "Pick three! {count} are owed.",
        "cancel": "The pick is cancelled.",
        "general-market": "General market!",
        "demand": "I need {shape}!",
        "continue": "Continue!",
        "last-card": "{seat}: Last card!",
        "forget": "{seat} forgets to announce the last card.",
        "check-up": "Check up!",
        "tender": "The market is empty, so the hands are counted.",
    },
)
