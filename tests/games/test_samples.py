"""What must hold of a sample, at moments of seeded random rounds under every preset and mixed house rules."""

import os
import pickle
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import permutations
from random import Random

import pytest
from msgspec import structs

import cardnight
from cardnight.bots.bot import public
from cardnight.games import stock
from cardnight.games.events import DECK, HANDS, PILE, SWAP
from cardnight.games.options import build_rules
from cardnight.games.protocol import Deal
from cardnight.games.registry import GAMES
from cardnight.games.whot import cards as whot_cards
from tests.games.rounds import cambio, played, whot
from tests.games.test_random_rounds import choose, deal

NAMES = ("whot", "cambio")
games = pytest.mark.parametrize("name", NAMES)


def short_deal(start, rng):
    """The same table with a prepared deal and a deck of a few cards, which is reshuffled often."""
    state = start._state
    cards = Deal(state.hands, state.pile, state.deck[: rng.randrange(1, 7)])
    return cardnight.replay(structs.replace(start.record(), deal=cards))._round


@cache
def moments(name):
    """Rounds in play, each with a seat that is to move."""
    game, found = GAMES[name], []
    for players in range(2, 7):
        rng = Random(f"{name} {players}")
        starts = [played(game=name, players=players, rules=preset, seed=preset) for preset in game.presets]
        starts += [deal(game, players, rng) for _ in range(5)]
        for start in [*starts, *(short_deal(start, rng) for start in starts)]:
            line = [public(start)]
            while not line[-1].over and len(line) < 300:
                line.append(line[-1].apply(choose(line[-1].legal(), rng)))
            line = [now for now in line if now.seats_to_move]
            found += [(now, rng.choice(now.seats_to_move)) for now in (*rng.choices(line, k=3), line[-1])]
    return found


def open_history(round):
    """Every face that some seat saw."""
    told = zip(*(round.history(seat) for seat in range(round.players)), strict=True)
    return [next((event for event in views if event.card), views[0]) for views in told]


def decks_behind(sample):
    """A sample's deal and the order of each reshuffle, worked out by taking its history back."""
    state, view = sample._round._state, sample._round.open_view()
    if sample.game == "whot":  # whoever drew a card saw it, so each event has its face
        at = {}
    else:
        at = {f"{seat}.{n}": card for seat, hand in enumerate(state.hands) for n, card in enumerate(hand)}
        at[HANDS[view.turn]] = view.held
    deck, reshuffles = list(state.deck), []
    hands = [[] for _ in range(sample.players)]
    for event in reversed(open_history(sample)):
        if event.kind == "reshuffle":
            reshuffles.append(tuple(deck))
            deck = []
        elif event.kind == SWAP:
            at[event.source], at[event.target] = at[event.target], at[event.source]
        elif event.source and event.target and event.kind != "turn-up":
            card = event.card or at[event.target]
            if event.kind == "deal":
                hands[event.seat].insert(0, card)
            elif event.source == DECK:
                deck.insert(0, card)
            elif event.source != PILE:
                at[event.source] = card
    pile = [event.card for event in sample.history(None) if event.kind == "turn-up"]
    return Deal(tuple(map(tuple, hands)), tuple(pile), tuple(deck)), reshuffles[::-1]


def dealt_for_real(sample, true, monkeypatch):
    """The true round's moves, played by the real rules with the sample's cards. Raises if they cannot be."""
    cards, reshuffles = decks_behind(sample)

    def shuffled(pile, _seed, number):
        assert Counter(pile) == Counter(reshuffles[number - 1])
        return reshuffles[number - 1]

    with monkeypatch.context() as patch:
        patch.setattr(stock, "shuffled", shuffled)
        return cardnight.replay(structs.replace(true.record(), deal=cards, seed="another"))


def cards_of(round):
    state = round._round._state
    return state.hands, state.deck, state.pile, round._round.open_view()


@games
def test_these_moments_include_the_hard_cases(name):
    kinds = Counter(kind for now, _ in moments(name) for kind in {event.kind for event in now.history(None)})
    wanted = {"whot": "reshuffle draw pick demand forget", "cambio": "reshuffle miss snap give swap take"}
    assert min(kinds[kind] for kind in wanted[name].split()) >= 20
    if name == "cambio":
        assert len({now.view(None).phase for now, _ in moments(name)}) == 7


@games
def test_a_sample_shows_the_seat_what_it_has_seen(name):
    rng = Random(0)
    for now, seat in moments(name):
        seen = now.seen(seat)
        sample = seen.sample(rng)
        assert sample.seen(seat) == seen
        assert sample.key(seat) == seen.key == now.key(seat)
        assert (sample.view(None), sample.history(None)) == (now.view(None), now.history(None))


@games
def test_the_rules_would_have_played_the_same_round_with_a_samples_cards(name, monkeypatch):
    rng = Random(1)
    for now, seat in moments(name):
        sample = now.seen(seat).sample(rng)
        again = dealt_for_real(sample, now, monkeypatch)
        assert cards_of(again) == cards_of(sample)
        assert again.legal() == sample.legal()
        assert open_history(again) == open_history(sample)
        assert again.history(seat) == now.history(seat)


@games
def test_a_sample_holds_the_whole_pack_or_as_many_cards_as_were_dealt(name):
    def held(round):
        hands, deck, pile, view = cards_of(round)
        return Counter(filter(None, [*sum(hands, ()), *deck, *pile, getattr(view, "held", None)]))

    game, rng = GAMES[name], Random(2)
    for now, seat in moments(name):
        cards = held(now.seen(seat).sample(rng))
        assert cards.total() == held(now).total()
        assert cards <= Counter(game.deck(build_rules(game, now.rules)))


@games
def test_two_tables_that_differ_only_in_what_the_seat_has_not_seen_give_the_same_sample(name, monkeypatch):
    rng, differed = Random(3), 0
    for now, seat in moments(name)[::3]:
        twin = dealt_for_real(now.seen(seat).sample(rng), now, monkeypatch)
        differed += cards_of(twin)[0] != cards_of(now)[0]
        one, other = (table.seen(seat).sample(Random(4)) for table in (now, twin))
        assert cards_of(one) == cards_of(other)
        assert open_history(one) == open_history(other)
        assert one._round.seed == other._round.seed  # and so they reshuffle alike
    assert differed > 80


@games
def test_a_sample_of_a_sample_is_as_good_for_any_seat(name, monkeypatch):
    rng = Random(5)
    for now, seat in moments(name)[::3]:
        sample, moves = now.seen(seat).sample(rng), ()
        for _ in range(6):
            move = choose(sample.legal(), rng)
            if (after := sample.apply(move)).over:
                break
            sample, moves = after, (*moves, str(move))
        for other in sample.seats_to_move[:1]:
            second = sample.seen(other).sample(rng)
            cards, reshuffles = decks_behind(second)
            record = structs.replace(now.record(), deal=cards, moves=now.record().moves + moves)
            with monkeypatch.context() as patch:
                patch.setattr(stock, "shuffled", lambda _pile, _seed, n, decks=reshuffles: decks[n - 1])
                assert cardnight.replay(record).seen(other) == sample.seen(other)


@games
def test_play_finishes_a_sample_the_same_way_each_time(name):
    for number, (now, seat) in enumerate(moments(name)[3::16]):
        sample = now.seen(seat).sample(Random(number))
        bots = [("easy", "medium")[other % 2] for other in range(now.players)]
        end = cardnight.play(sample, bots)
        assert end.outcome.winners
        assert end.history(seat)[: len(now.history(seat))] == now.history(seat)
        if number % 4 == 0:
            for copy in (pickle.loads(pickle.dumps(sample)), deepcopy(sample)):
                assert open_history(cardnight.play(copy, bots)) == open_history(end)
            assert cards_of(pickle.loads(pickle.dumps(end))) == cards_of(end)


@games
def test_hard_bots_play_on_in_a_sample(name):
    now, seat = next((now, seat) for now, seat in moments(name) if 40 < len(now.history(None)) < 80)
    assert cardnight.play(now.seen(seat).sample(Random(0)), ["hard"] * now.players).outcome.winners


@games
def test_keys_are_equal_exactly_when_a_seat_cannot_tell_two_rounds_apart(name):
    rng, known = Random(6), {}
    for now, seat in moments(name)[::8]:
        for _ in range(3):
            round = now.seen(seat).sample(rng)
            for _ in range(3):
                for who in rng.sample([None, *range(now.players)], 2):
                    knows = repr((round.rules, round.players, who, round.view(who), round.history(who)))
                    assert known.setdefault(knows, round.key(who)) == round.key(who)
                if not round.over:
                    round = round.apply(round.legal()[0])
    assert len(set(known.values())) == len(known) > 100


def samples(game, seat=0, count=300):
    seen, rng = public(game.round).seen(seat), Random(0)
    return [seen.sample(rng)._round._state for _ in range(count)]


def shapes(states, cards):
    return {card.shape for state in states for card in state.hands[1][cards]}


def test_a_draw_proves_no_match_in_the_cards_held_then():
    moves = ("0 play circle-7", "1 draw")
    hands = ["circle-7 star-3 star-4", "cross-3 square-3"]
    states = samples(whot(hands, "circle-4").play(*moves))
    assert shapes(states, slice(2)) == {"triangle", "cross", "square", "star"}
    assert not any(card.number == 7 for state in states for card in state.hands[1][:2])
    assert {"circle", None} < shapes(states, slice(2, 3))
    assert {"circle", None} < shapes(samples(whot(hands, "circle-4", must_play=False).play(*moves)), slice(2))


def test_paying_a_pick_proves_nothing():
    game = whot(["circle-2 star-3 star-4", "cross-3 square-3"], "circle-4").play("0 play circle-2", "1 draw")
    assert {2, 20} < {card.number for state in samples(game) for card in state.hands[1][:2]}


def test_a_wrong_snap_rules_out_a_rank_wherever_the_card_goes():
    game = cambio(["AS 2S 3S", "4S 6S 8S"], deck="5H 9H 2H QH 3H").play("0 draw", "0 discard", "1 snap 1.2")
    game.play("close", "1 draw", "1 replace 1.0", "close", "0 draw", "0 discard", "close")
    game.play("0 look 1.1", "0 swap 0.0 1.2", "1 draw", "1 discard")
    states = samples(game, count=600)
    assert len({state.hands[0][0].rank for state in states} - {"5"}) == 12
    assert "5" not in {state.hands[0][0].rank for state in states}
    assert {state.hands[1][1:3] for state in states} == {("6S", "AS")}


TINY = "circle-3 circle-4 circle-7 cross-3 cross-7 cross-10 star-3 star-4 star-7"


@pytest.fixture
def tiny_pack(monkeypatch):
    monkeypatch.setitem(whot_cards.DECKS, "standard", tuple(map(whot_cards.CARDS.get, TINY.split())))


@pytest.mark.parametrize(
    ("theirs", "deck", "moves"),
    [
        ("cross-3 cross-10", "star-3 star-4 whot whot", "1 draw, 0 play circle-3, 1 play cross-3"),
        ("whot cross-10 cross-3", "star-3 star-4 whot", "1 play whot star"),
    ],
)
def test_every_deal_that_fits_is_about_as_likely(tiny_pack, theirs, deck, moves):
    """The pack is small enough to try every deal by the real rules."""
    size, moves = len(theirs.split()), moves.split(", ")

    def table(cards):
        hands = ["circle-4 circle-3 cross-7 star-7", " ".join(cards[:size])]
        game = whot(hands, "circle-7", " ".join(cards[size:]), whots=2, last_card_penalty=0)
        return game.play("0 play circle-4", *moves)

    def hidden(state):
        return tuple(sorted(state.hands[1]))

    unseen = [*theirs.split(), *deck.split()]
    true, fitting = table(unseen), Counter()
    for cards in set(permutations(unseen)):
        try:
            other = table(cards).round
        except cardnight.IllegalMoveError:
            continue
        fitting[hidden(other._state)] += other.history(0) == true.round.history(0)
    drawn = Counter(map(hidden, samples(true, count=3000)))
    assert set(drawn) == set(+fitting) and len(drawn) > 2
    assert max(abs(drawn[hand] / 3000 - fitting[hand] / fitting.total()) for hand in drawn) < 0.03


def test_the_true_hands_are_among_those_drawn_after_reshuffles(tiny_pack):
    rng, checked = Random(7), 0
    for _ in range(40):
        cards = rng.sample([*TINY.split(), "whot", "whot", "whot"], 12)
        hands = [" ".join(cards[at : at + 3]) for at in (0, 3, 6)]
        now = public(whot(hands, cards[9], " ".join(cards[10:]), whots=3).round)
        while not now.over:
            if any(event.kind == "reshuffle" for event in now.history(None)) and rng.random() < 0.3:
                seen, true = now.seen(now.seats_to_move[0]), list(map(sorted, cards_of(now)[0]))
                assert any(list(map(sorted, cards_of(seen.sample(rng))[0])) == true for _ in range(5000))
                checked += 1
            now = now.apply(choose(now.legal(), rng))
    assert checked > 50


@games
def test_a_sample_has_no_record_and_says_so(name):
    class Broken:
        def choose(self, seen, random):
            return "pass"

    sample = cardnight.start(name, seed=1).seen(0).sample(Random(0))
    assert repr(sample).startswith(f"<Sample of {name}")
    for round in (sample, cardnight.play(sample, ["easy", "easy"]), pickle.loads(pickle.dumps(sample))):
        with pytest.raises(cardnight.RefusalError, match="A sample has no record") as refusal:
            round.record()
        assert refusal.value.code == "no-record"
    with pytest.raises(cardnight.BotError, match="illegal move 'pass'") as error:
        cardnight.play(sample, [Broken(), "easy"])
    assert error.value.record is None


@games
def test_a_samples_moves_start_with_its_whole_past(name):
    now, seat = moments(name)[0]
    sample = now.seen(seat).sample(Random(0))
    move = now.legal(seat)[0]
    past, latest = sample.apply(move).moves(seat)
    assert past == (None, now.history(seat)) and latest[0] == move


@games
def test_what_cannot_be_sampled_is_named(name):
    now = cardnight.start(name, seed=1)
    for _ in range(9):
        now = now.apply(now.legal()[0])
    seen = now.seen(now.seats_to_move[0])
    with pytest.raises(TypeError, match=r"random\.Random"):
        seen.sample(1)
    for history in ([], seen.history[4:], seen.history[:9], seen.history * 2):
        with pytest.raises(cardnight.UnreadableError, match="whole history"):
            structs.replace(seen, history=history).sample(Random(0))
    with pytest.raises(cardnight.UnreadableError, match="not a view of"):
        structs.replace(seen, view={}).sample(Random(0))


def test_a_key_is_the_same_in_another_process():
    code = "import cardnight; print([cardnight.start(name, seed=1).key(0) for name in ('whot', 'cambio')])"
    env = os.environ | {"PYTHONHASHSEED": "5"}
    printed = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True).stdout
    assert printed.strip() == str([cardnight.start(name, seed=1).seen(0).key for name in NAMES])
