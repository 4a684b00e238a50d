"""What must hold in every game, at every moment of seeded random rounds under mixed house rules."""

import random
from collections import Counter
from copy import deepcopy

import pytest
from msgspec import structs

from cardnight.games.errors import IllegalMoveError, UnreadableError
from cardnight.games.options import build_rules, options_of
from cardnight.games.records import read_record, write_record
from cardnight.games.registry import GAMES
from cardnight.games.round import replay
from tests.games.rounds import played, untried

SEEDS = 12
LONGEST_ROUND = 10_000
TABLES = range(2, 7)


def luck(name, players, seed):
    return random.Random(f"{name} {players} {seed}")


def deal(game, players, rng):
    while True:
        rules = {name: rng.choice(values) for name, values in options_of(game).items() if rng.random() < 0.7}
        rules["preset"] = rng.choice(list(game.presets))
        try:
            seed = str(rng.random())
            return played(
                game=game.name, players=players, rules=rules, first=rng.randrange(players), seed=seed
            )
        except UnreadableError as error:
            assert error.code == "too-few-cards"


def choose(legal, rng):
    """A verb first, or snaps would swamp the rest. Calls are rare, so that rounds reach a reshuffle."""
    verbs = sorted({move.verb for move in legal})
    weights = [{"cambio": 0.04, "close": 2}.get(verb, 1) for verb in verbs]
    (verb,) = rng.choices(verbs, weights)
    return rng.choice([move for move in legal if move.verb == verb])


@pytest.fixture(
    scope="module",
    params=[(name, players) for name in GAMES for players in TABLES],
    ids=lambda table: f"{table[0]} for {table[1]}",
)
def rounds(request):
    """Each round as the list of its moments, from the deal to the end."""
    name, players = request.param
    rounds = []
    for seed in range(SEEDS):
        rng = luck(name, players, seed)
        moments = [deal(GAMES[name], players, rng)]
        while moments[-1].legal() and len(moments) < LONGEST_ROUND:
            moments.append(moments[-1].apply(choose(moments[-1].legal(), rng)))
        rounds.append(moments)
    return rounds


def all_that_shows(now):
    seats = [None, *range(now.players)]
    return now.position(), now.legal(), now.outcome, [(now.view(seat), now.events(seat)) for seat in seats]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_these_rounds_are_dealt_under_every_value_of_every_option(game):
    dealt = [
        deal(game, players, luck(game.name, players, seed)) for players in TABLES for seed in range(SEEDS)
    ]
    assert untried(game, [round.rules for round in dealt]) == []


def test_no_card_is_lost_or_doubled(rounds):
    for moments in rounds:
        game = GAMES[moments[0].game]
        full = Counter(game.deck(build_rules(game, moments[0].rules)))
        for now in moments:
            state, held = now._state, getattr(now.open_view(), "held", None)
            cards = [*state.deck, *state.pile, held, *(card for hand in state.hands for card in hand)]
            assert Counter(filter(None, cards)) == full, write_record(now.record())


def test_there_is_a_legal_move_until_there_is_a_winner(rounds):
    for *before, end in rounds:
        assert end.outcome and end.outcome.winners, write_record(end.record())
        assert not end.legal()
        for now in before:
            assert now.outcome is None
            assert len(set(now.legal())) == len(now.legal())
            assert now.seats_to_move or now.clock.move in now.legal()


def test_an_illegal_move_has_a_reason_and_changes_nothing(rounds):
    rng = random.Random(0)
    moves = sorted({move for moments in rounds for now in moments for move in now.legal()})
    for moments in rounds:
        for now in [*rng.choices(moments, k=15), moments[-1]]:
            before = deepcopy(now._state)
            for move in set(rng.choices(moves, k=20)) - set(now.legal()):
                with pytest.raises(IllegalMoveError) as refusal:
                    now.apply(move)
                assert refusal.value.code and refusal.value.reason.endswith(".")
            assert now._state == before


def test_a_record_replays_to_the_same_moment(rounds):
    for moments in rounds:
        # The early moments also show that later moves left them alone.
        for now in (moments[0], moments[len(moments) // 2], moments[-1]):
            again = replay(read_record(write_record(now.record())))
            assert all_that_shows(again) == all_that_shows(now)


def test_a_view_is_the_same_however_the_hidden_cards_lie(rounds):
    rng = random.Random(0)
    for moments in rounds:
        for now in rng.choices(moments[:-1], k=15):
            game, state = GAMES[now.game], now._state
            for seat in (None, *range(now.players)):
                assert game.view(redealt(now, seat, rng), seat) == game.view(state, seat)


def redealt(now, seat, rng):
    """The state with every card that `seat` cannot see now exchanged for another such card."""
    state = now._state
    if now.game == "whot":
        visible = {f"{seat}.{slot}" for slot in range(len(state.hands[seat or 0]))}
    else:
        visible = {event.source for event in now.open_events() if event.kind == "look" and event.seat == seat}
    hands = [list(hand) for hand in state.hands]
    places = [(who, slot) for who, hand in enumerate(hands) for slot, card in enumerate(hand) if card]
    hidden = [(who, slot) for who, slot in places if f"{who}.{slot}" not in visible]
    cards = [*state.deck, *(hands[who][slot] for who, slot in hidden)]
    rng.shuffle(cards)
    for who, slot in hidden:
        hands[who][slot] = cards.pop()
    if now.game == "cambio" and now.view(None).held_from == "deck" and seat != state.turn and cards:
        cards[0], held = state.phase.card, cards[0]
        state = structs.replace(state, phase=structs.replace(state.phase, card=held))
    return structs.replace(state, hands=tuple(map(tuple, hands)), deck=tuple(cards), seed="another")


def test_a_private_face_goes_to_its_player_alone(rounds):
    private = {"deal", "draw", "pick", "look"}
    unseen = {"penalty", "give", "swap", "replace", "reshuffle"}
    for moments in rounds:
        for seat in (None, *range(moments[0].players)):
            for event in moments[-1].history(seat):
                if event.kind in unseen or (event.kind in private and event.seat != seat):
                    assert event.card is None, event
