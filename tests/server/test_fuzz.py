"""Mangled messages, moves and records: each is taken or refused, with no crash and nothing changed.

`make fuzz` runs far more cases.
"""

import json
import os
from contextlib import suppress
from random import Random

import pytest

from cardnight.games.errors import RefusalError, UnreadableError
from cardnight.games.records import read_record, write_record
from cardnight.games.registry import GAMES
from cardnight.games.round import replay
from cardnight.server.messages import encode
from cardnight.server.replays import replay_of
from cardnight.tables import saving
from tests.server.rig import Rig

CASES = int(os.environ.get("CARDNIGHT_FUZZ_CASES", "3000"))
ODD_TEXT = [
    "",
    " ",
    "\x00",
    "\ud800",
    "\u202e",
    "\u0663",
    "\u00b2",
    "İ",
    "-1",
    "1e9",
    "9" * 5000,
    "0.0",
    "9.99",
    "whot",
    "{0}",
]
ODD_VALUES = [
    *ODD_TEXT,
    None,
    True,
    0,
    -1,
    1,
    7,
    2**63,
    2**70,
    1.5,
    float("nan"),
    [],
    {},
    [[]],
    [None],
    {"": {}},
]
ODD_BYTES = [
    b'"',
    b"\\",
    b"\xff",
    b"\x00",
    b"[" * 1500,
    b'{"a":' * 700,
    b",",
    b"\xef\xbb\xbf",
    b"\xed\xa0\x80",
    b"9" * 5000,
]


def mangle_text(random, text):
    words = text.split(" ")
    place = random.randrange(len(words))
    words[place : place + random.randint(0, 1)] = [
        random.choice([*ODD_TEXT, *words, text[::-1], text.upper()])
    ]
    return " ".join(words)


def mangle_value(random, value):
    if isinstance(value, dict | list) and value and random.random() < 0.9:
        copy = value.copy()
        key = random.choice(list(value)) if isinstance(value, dict) else random.randrange(len(value))
        if random.random() < 0.15:
            del copy[key]
        else:
            copy[key] = mangle_value(random, value[key])
        return copy
    if isinstance(value, str) and random.random() < 0.6:
        return mangle_text(random, value)
    return random.choice(ODD_VALUES)


def mangle(random, value):
    if random.random() < 0.7:
        return json.dumps(mangle_value(random, value)).encode()
    data = json.dumps(value).encode(random.choice(["utf-8"] * 5 + ["utf-16"]))
    place = random.randrange(len(data))
    return (
        data[:place] + random.choice([*ODD_BYTES, random.randbytes(2)]) + data[place + random.randint(0, 9) :]
    )


def messages(player):
    step, settings = player.round["step"], player.table["settings"]
    yield from ({"type": "move", "move": move, "step": step} for move in player.legal[:4])
    yield from ({"type": type, "step": step} for type in ("pass", "hurry"))
    yield from ({"type": type} for type in ("looked", "move-seat", "end-match"))
    yield {"type": "hello", "token": "t"}
    yield {"type": "pong", "nonce": 1}
    yield {"type": "join", "name": "Ada B", "watch": False}
    yield {"type": "say", "text": "well played", "reaction": False}
    yield {"type": "start", "after": player.table["rounds"]}
    yield {"type": "configure", "settings": settings}
    yield {"type": "add-bot", "level": "easy"}
    yield {"type": "remove", "member": 50}
    yield {"type": "lock", "locked": False}


@pytest.mark.parametrize("game", GAMES)
def test_socket_messages(game):
    refused = 0
    for seed in range(CASES // 200):
        with Rig(seed) as rig:
            random, players = rig.random, rig.table(game)
            for number in range(200):
                player = random.choice(players)
                if player.bye:
                    break
                rig.wait(0.2)
                before, heard = rig.state(player), len(player.wire.messages)
                saved = saving.write(before)
                player.send(mangle(random, random.choice(list(messages(player))) | {"id": f"f{number}"}))
                errors = [one for one in player.wire.messages[heard:] if one["type"] == "error"]
                assert saving.write(before) == saved
                if errors:
                    refused += 1
                    assert errors[0]["code"] and errors[0]["reason"]
                    assert rig.state(player) is before
            log = rig.store.logs[player.code]
            assert saving.write(saving.restore(player.code, None, log)) == saving.write(rig.state(player))
    assert refused > CASES / 3


def a_record(game, random):
    round = replay(read_record(json.dumps({"game": game, "players": 2, "seed": "fuzz", "names": ["A", "B"]})))
    position = round.position()
    deal = {"hands": [list(hand) for hand in position.hands], "pile": [position.top], "deck": []}
    for _ in range(12):
        round = round if round.over else round.apply(random.choice(round.legal()))
    record = json.loads(write_record(round.record()))
    return [record, record | {"deal": deal, "moves": record["moves"][:2]}]


@pytest.mark.parametrize("game", GAMES)
def test_move_notation(game):
    random, read = Random(1), 0
    moves = a_record(game, random)[0]["moves"]
    for _ in range(CASES):
        with suppress(UnreadableError):
            move = GAMES[game].read_move(mangle_text(random, random.choice(moves)))
            assert GAMES[game].read_move(str(move)) == move
            assert move.isascii()
            read += 1
    assert 0 < read < CASES


@pytest.mark.parametrize("game", GAMES)
def test_records(game):
    random, read = Random(1), 0
    records = a_record(game, random)
    for _ in range(CASES):
        try:
            record = read_record(mangle(random, random.choice(records)))
            assert read_record(write_record(record)) == record
            encode(replay_of(record))
            read += 1
        except RefusalError as refusal:
            assert 0 < len(encode(refusal.reason)) < 1000
    assert 0 < read < CASES
