"""Cambio, a game of memory with a race to snap. `legal.py` and `rules.py` are the rulebook."""

from cardnight.games.cambio import cards, deal, legal, moves, options, rules, state, view
from cardnight.games.protocol import Game, Position

CAMBIO: Game[options.Rules, state.State, moves.Move] = Game(
    name="cambio",
    title="Cambio",
    presets=options.PRESETS,
    view_type=view.CambioView,
    read_card=cards.read_card,
    read_move=moves.read_move,
    deck=cards.full_deck,
    check_deal=deal.check_deal,
    start=deal.start,
    legal=legal.legal,
    why_not=legal.why_not,
    apply=rules.apply,
    view=view.view,
    open_view=view.open_view,
    position=lambda now: Position(now.hands, now.pile[-1] if now.pile else None, len(now.deck)),
    clock=legal.clock,
    simultaneous=legal.simultaneous,
    side_step=legal.side_step,
    outcome=lambda now: now.phase.outcome if isinstance(now.phase, state.Over) else None,
    words={
        "turn-up": "{card} is turned up.",
        "look": "{seat} looks at {source}: {card}.",
        "draw": "{seat} draws {card}.",
        "take": "{seat} takes {card} from the pile.",
        "discard": "{seat} discards {card}.",
        "replace": "The new card goes to {target}.",
        "snap": "{seat} snaps {card} from {source}.",
        "miss": "{seat} snaps {source}, and misses.",
        "penalty": "A penalty card goes to {target}.",
        "close": "The snap window closes.",
        "give": "{seat} gives {source} to {target}.",
        "swap": "{seat} swaps {source} and {target}.",
        "skip": "{seat} skips.",
        "reshuffle": "The pile is shuffled into a new deck.",
        "cambio": "{seat} calls Cambio!",
        "reveal": "All cards are shown.",
    },
)
