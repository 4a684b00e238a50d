"""Exchange two cards that a seat has not seen, play the same night again, and it is sent the same bytes."""

import json
from random import Random
from unittest.mock import patch

import pytest

from cardnight.games.cambio.cards import CARDS
from cardnight.games.options import build_rules, options_of
from cardnight.games.records import read_record
from cardnight.games.registry import GAMES
from cardnight.games.round import Round, replay
from cardnight.games.shuffle import seed_hash, shuffled
from tests.games.rounds import untried
from tests.server.rig import Rig
from tests.server.scenes import window

PEOPLE = ("Ada", "Bayo", "Chi")
STEPS = 40
NIGHTS = 15


def house_rules(game, night):
    """Each option goes round its values in an order of its own, so that the nights try them all."""
    orders = {name: Random(name).sample(range(NIGHTS), NIGHTS) for name in options_of(GAMES[game])}
    return {
        name: values[orders[name][night] % len(values)] for name, values in options_of(GAMES[game]).items()
    }


def night(game, seed, exchanged=(), script=None):
    """Three players and a watcher act, and try what they may not. Gives the script, and after each of its
    steps the bytes that each was sent and the round as it truly stood."""
    random = Random(seed)
    rules = house_rules(game, seed)
    other = dict(zip(exchanged, reversed(exchanged), strict=True))

    def shuffle(cards, seed, number):
        return tuple(type(card)(other.get(card, card)) for card in shuffled(cards, seed, number))

    with Rig(seed) as rig, patch(f"cardnight.games.{game}.deal.shuffled", shuffle):
        players = rig.table(game, PEOPLE, start=False, rules=rules)
        players.append(rig.join(players[0].code, "Watcher", watch=True))
        players[0].do("start", id="start", after=0)
        done, trace = [], []
        for number in range(STEPS):
            round = rig.state(players[0]).round
            trace.append(([list(player.heard) for player in players], round))
            if round.over:
                break
            done.append(script[number] if script and number < len(script) else choose(random, round, game))
            perform(rig, players, done[-1], number)
        return done, trace


def choose(random, round, game):
    roll, seat = random.random(), random.randrange(len(PEOPLE) + 1)
    if roll < 0.1:
        return "reconnect", seat, None
    if roll < 0.25:
        card, slot = random.choice(GAMES[game].deck(GAMES[game].presets["classic"])), random.randrange(4)
        probes = (
            [f"play {card}", f"play {card} star-7", "draw"]
            if game == "whot"
            else [f"look {seat % 3}.{slot}", "take", "discard"]
        )
        return "move", seat, f"{random.choice([seat, random.randrange(3)])} {random.choice(probes)}"
    if round.clock and round.clock.race and roll < 0.5:
        return "pass", seat, None
    if round.clock and roll < 0.7:
        return "wait", None, None
    moves = [move for move in round.legal() if move.seat is not None and move.verb != "cambio"]
    move = random.choice(moves) if moves else None
    return ("move", move.seat, str(move)) if move else ("wait", None, None)


def perform(rig, players, step, number):
    what, seat, move = step
    if what == "reconnect":
        # In turn: with no story, from a page that remembers nothing, and from one that missed two moves.
        seen = (None, 0, max(0, players[seat].round["step"] - 2))[number % 3]
        players[seat].connect(seen=seen, resume=bool(seen))
    elif what == "pass":
        players[seat].do("pass", id=f"m{number}", step=players[seat].round["step"])
    elif what == "move":
        players[seat].move(move, id=f"m{number}")
    rig.wait(11 if what == "wait" else 0.3)


def given_away(cards, seat, rounds):
    """Whether, in either night, the latest move showed one of the cards to this seat, or tested it."""
    one, other = rounds
    shown = {event.card for round in rounds for event in round.history(seat)}
    # A move that is legal in one night alone, or a snap that is right in one alone, has tested a card.
    kinds = [[event.kind for event in round.history(None)] for round in rounds]
    tested = one.record().moves != other.record().moves or kinds[0] != kinds[1]
    return bool(shown & set(cards)) or tested or one.over or other.over


def compare(game, seed):
    """At how many steps all the bytes so far were found to be the same."""
    script, first = night(game, seed)
    random, compared = Random(seed), 0
    start = first[0][1]
    deck = sorted(set(GAMES[game].deck(GAMES[game].presets["classic"])) - {"whot"})
    for reader in range(len(PEOPLE) + 1):
        seat = reader if reader < len(PEOPLE) else None
        seen = {event.card for event in start.history(seat)}
        # One card from another's hand at least: most of the deck never comes into play.
        position = start.position()
        held = [card for hand in position.hands for card in hand if card not in seen and card in deck]
        in_play = [card for card in deck if card not in seen and card in full_deck(start)]
        card = random.choice(held)
        cards = card, random.choice([other for other in in_play if other != card])
        _, second = night(game, seed, cards, script)
        assert second[0][1].position() != position
        for (sent, round), (sent_again, round_again) in zip(first, second, strict=False):
            if given_away(cards, seat, (round, round_again)):
                break
            assert sent[reader] == sent_again[reader], f"{cards} can be told apart from seat {seat}"
            compared += 1
    return compared


def full_deck(round):
    game = GAMES[round.game]
    return game.deck(build_rules(game, round.rules))


@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_change_no_byte(game):
    assert untried(GAMES[game], [house_rules(game, seed) for seed in range(NIGHTS)]) == []
    assert sum(compare(game, seed) for seed in range(NIGHTS)) > 600


@pytest.mark.parametrize("game", GAMES)
def test_a_leak_would_be_caught(game):
    def view(round, seat):
        return {"view": honest(round, seat), "checksum": seed_hash(str(round.position().hands))[:2]}

    honest = Round.view
    with patch.object(Round, "view", view), pytest.raises(AssertionError, match="told apart"):
        compare(game, 0)


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_is_promised_before_the_deal_and_told_only_after_the_round(rig, game):
    ada, bayo = rig.table(game, start=False)
    promised = ada.table["next_seed_hash"]
    ada.do("start", after=0)
    table = rig.state(ada)
    assert ada.table["seed_hash"] == promised
    assert rig.store.rounds == {}
    rig.play_round(ada, bayo)

    (result,) = ada.table["match"]["rounds"]
    *during, last = (text.decode() for text in ada.heard)
    assert result["seed"] in last
    for secret in (result["seed"], result["replay"], table.secret, table.next_seed, bayo.token):
        assert secret not in "".join(during)
    assert table.next_seed not in last
    record = read_record(rig.store.rounds[result["replay"]])
    assert record.seed_hash == seed_hash(result["seed"]) == promised
    assert list(replay(record).outcome.scores) == result["scores"]


def test_a_cambio_face_is_not_sent_again_once_its_look_is_over(rig):
    ada, _, _ = window(rig)
    heard = len(ada.heard)
    ada.connect()
    rig.wait(5)
    strings = {word for text in ada.heard[heard:] for word in text.decode().split('"')}
    assert strings & set(CARDS) == {"2D"}


def hidden_faces_told_again(game, seed):
    """Play at random. After each move one reader, who has seen it all, comes back claiming to have seen
    nothing. Gives the faces that they were sent and could not see on the table, and the kinds of event."""
    random, again = Random(seed), set()
    rules = {"show_miss": True} if game == "cambio" else {"empty_market": "reshuffle"}
    with Rig(seed) as rig:
        players = rig.table(game, [*PEOPLE, "Dayo", "Efe", "Femi"], rules=rules)
        players.append(rig.join(players[0].code, "Watcher", watch=True))
        round = rig.state(players[0]).round
        for _ in range(300):
            moves = [move for move in round.legal() if move.seat is not None and move.verb != "cambio"]
            if moves and not (round.clock and random.random() < 0.8):
                move = random.choice(moves)
                players[move.seat].move(str(move))
                rig.wait(0.3)
            else:
                rig.wait(5)
            round = rig.state(players[0]).round
            if round.over:
                break
            reader = random.choice(players)
            reader.send({"type": "saw", "step": reader.round["step"]})
            reader.connect(seen=0)
            story = reader.wire.messages[1]["story"]
            told = {event.get("card") for move in story["moves"] for event in move["events"]}
            # The true state, and not the events, says what lies on the pile.
            in_sight = {None, *round._state.pile, *reader.view.get("hand", ())}
            again |= (told | set(story.get("faces", {}).values())) - in_sight
        return again, {event.kind for event in round.history(None)}


@pytest.mark.parametrize(
    ("game", "risks"), [("cambio", "look draw take miss reshuffle"), ("whot", "draw reshuffle")]
)
def test_the_story_shows_no_hidden_face_again(game, risks):
    nights = [hidden_faces_told_again(game, seed) for seed in range(2)]
    assert set().union(*(kinds for _, kinds in nights)) >= set(risks.split())
    assert [again for again, _ in nights] == [set()] * len(nights)


@pytest.mark.parametrize("game", GAMES)
def test_a_story_with_its_faces_would_be_caught(game):
    with patch("cardnight.tables.projection.retold", lambda moves, **_: moves):
        assert any(hidden_faces_told_again(game, seed)[0] for seed in range(2))


def test_tokens_are_long_and_are_stored_only_as_hashes(rig):
    ada, bayo = rig.table()
    ada.do("move-seat")
    rig.play_round(ada, bayo)
    tokens = {message["token"] for one in (ada, bayo) for message in one.wire.messages if "token" in message}
    stored = json.dumps([rig.store.logs, rig.store.snapshots, rig.store.rounds])
    assert len(tokens) == 3
    assert all(len(token) >= 32 and token not in stored for token in tokens)
