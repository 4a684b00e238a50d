import json
from contextlib import suppress
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight.games.errors import IllegalMoveError, UnreadableError
from cardnight.games.records import read_record, write_record
from cardnight.games.round import replay
from cardnight.games.shuffle import shuffled

WHOT = {"game": "whot", "players": 2}
CAMBIO = {"game": "cambio", "players": 2}
DEAL = {"hands": [["circle-3"], ["cross-3"]], "pile": ["circle-7"], "deck": []}


def read(fields):
    return read_record(json.dumps(fields))


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"players": 2}, "`game`"),
        ({"game": "whot"}, "`players`"),
        (WHOT | {"game": "poker"}, "poker"),
        (WHOT | {"format": 2, "players": "a later shape"}, "`format`"),
        (WHOT | {"format": 0}, "`format`"),
        (WHOT | {"players": 1}, "`players`"),
        (WHOT | {"players": 7}, "`players`"),
        (WHOT | {"players": True}, "`players`"),
        (WHOT | {"first": 2}, "`first`"),
        (WHOT | {"first": -1}, "`first`"),
        (WHOT | {"seed": 7}, "`seed`"),
        (WHOT | {"seed": "a", "seed_hash": sha256(b"b").hexdigest()}, "`seed_hash`"),
        (WHOT | {"rules": {"whots": 1, "Whots": 2}}, "twice"),
        (WHOT | {"rules": []}, "`rules`"),
        (WHOT | {"rules": {"preset": "traditional"}}, "`preset`"),
        (WHOT | {"rules": {"jokers": 2}}, "jokers"),
        (WHOT | {"rules": {"whots": 6}}, "`whots`"),
        (WHOT | {"rules": {"whots": True}}, "`whots`"),
        (WHOT | {"rules": {"suspension": 1}}, "`suspension`"),
        (CAMBIO | {"rules": {"jokers": 1}}, "`jokers`"),
        (WHOT | {"moves": "0 draw"}, "`moves`"),
        (WHOT | {"moves": ["0 draw", 1]}, "`moves[1]`"),
        (WHOT | {"moves": ["0 draw", "1 dance"]}, "`moves[1]`"),
        (WHOT | {"moves": ["0 play whot"]}, "shape"),
        (WHOT | {"moves": ["0 play circle-6"]}, "circle-6"),
        (CAMBIO | {"moves": ["0 swap 0.1"]}, "`moves[0]`"),
        (WHOT | {"deal": DEAL | {"hands": [["circle-3"]]}}, "`deal.hands`"),
        (WHOT | {"deal": DEAL | {"hands": [["circle-3"], []]}}, "`deal.hands[1]`"),
        (WHOT | {"deal": DEAL | {"pile": []}}, "`deal.pile`"),
        (WHOT | {"deal": DEAL | {"deck": ["AS"]}}, "`deal.deck`"),
        (WHOT | {"deal": DEAL | {"deck": ["circle-3"]}}, "circle-3"),
        (WHOT | {"deal": DEAL | {"deck": ["star-13"]}}, "star-13"),
        (WHOT | {"deal": DEAL | {"deck": ["whot"] * 6}}, "6 of whot"),
        (CAMBIO | {"deal": {"hands": [["AS", "2S"], ["3S"]], "pile": ["4S"]}}, "`deal.hands[1]`"),
        (CAMBIO | {"deal": {"hands": [["AS", "2S"], ["3S", "JOKER"]], "pile": ["4S"]}}, "JOKER"),
    ],
)
def test_a_bad_field_is_named(fields, named):
    with pytest.raises(UnreadableError) as refusal:
        read(fields)
    assert named in refusal.value.reason


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"game": "whot",\n}', "line"),
        (b"[]", "object"),
        (b'{"seed": "\xff"}', "UTF-8"),
        (b"[" * 200_000, "nested"),
        (b'{"game": "whot", "players": 2, "players": 3}', "twice"),
        (b'{"game": "whot", "players": 2, "seed": "\\ud800"}', "escape"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_says_why(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_record(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_read_however_an_editor_saved_it(encoding):
    text = json.dumps(WHOT | {"seed": "Ọláolú"}, ensure_ascii=False)
    assert read_record(text.encode(encoding)).seed == "Ọláolú"


def test_what_is_absent_has_its_default():
    spelt_out = {"format": 1, "rules": {"preset": "classic"}, "first": 0, "seed": "", "moves": []}
    assert read(WHOT) == read(WHOT | spelt_out)


@pytest.mark.parametrize(
    "added", [{"times": [1, 2]}, {"names": {"0": "Ada"}}, {"wins": {"Ada": 1, "ada": 2}}]
)
def test_added_fields_are_ignored(added):
    assert read(WHOT | added) == read(WHOT)


def test_two_slots_are_written_lower_first():
    record = read(CAMBIO | {"moves": ["0 swap 0.10 0.2"]})
    assert json.loads(write_record(record))["moves"] == ["0 swap 0.2 0.10"]


def test_the_shuffle_sorts_by_the_published_key():
    wanted = sorted(range(54), key=lambda i: sha256(f"é:3:{i}".encode()).hexdigest())
    assert list(shuffled(range(54), "é", 3)) == wanted


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
WORDS = st.sampled_from(
    [
        "0",
        "1",
        "9",
        "-1",
        "²",
        "play",
        "whot",
        "star",
        "circle-7",
        "draw",
        "forget",
        "look",
        "snap",
        "close",
        "0.0",
        "0.1",
        "7.99",
    ]
)
FIELDS = st.sampled_from(["format", "game", "players", "rules", "first", "seed", "names", "deal", "moves"])
CHANGES = st.one_of(
    st.dictionaries(FIELDS, JSON, max_size=2),
    st.fixed_dictionaries({"moves": st.lists(st.lists(WORDS, max_size=4).map(" ".join), max_size=2)}),
    st.fixed_dictionaries({"rules": st.dictionaries(st.sampled_from(["preset", "hand", "jokers"]), JSON)}),
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from([WHOT, CAMBIO]), CHANGES)
def test_any_record_is_refused_or_survives_being_written(base, changes):
    try:
        record = read(base | changes)
    except UnreadableError:
        return
    assert read_record(write_record(record)) == record
    with suppress(IllegalMoveError):
        replay(record)


@pytest.mark.parametrize(("given", "read"), [([0, 7], (0,)), ("all", None), ([True], None), ({"0": 1}, None)])
def test_bot_moves_in_someone_elses_shape_do_not_spoil_a_record(given, read):
    record = {"game": "whot", "players": 2, "moves": ["0 draw"], "bot_moves": given}
    assert read_record(json.dumps(record)).bot_moves == read
