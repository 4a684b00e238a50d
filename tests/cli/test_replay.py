import hashlib
import json
import subprocess

import pytest

from tests.serving import CARDNIGHT

WON = {
    "game": "whot",
    "players": 2,
    "deal": {"hands": [["circle-3", "star-3"], ["cross-7"]], "pile": ["circle-7"], "deck": ["square-10"]},
    "moves": ["0 play circle-3", "0 last-card", "1 draw", "0 play star-3"],
}
HASH = hashlib.sha256(b"Night 1").hexdigest()
SEEDED = {"game": "whot", "players": 2, "seed": "Night 1", "seed_hash": HASH}
RECORDS = {
    "seeded": SEEDED,
    "recased": SEEDED | {"seed": "night 1"},
    "spaced": SEEDED | {"seed": "Night 1 "},
    "set": SEEDED | WON,
    "won": WON,
    "illegal": WON | {"moves": ["0 play circle-3", "0 last-card", "0 play star-3"]},
    "unreadable": WON | {"rules": {"wild_sevens": True}},
    "cambio": {"game": "cambio", "players": 2, "moves": ["0 look 0.0 0.1", "1 look 1.0 1.1", "0 cambio"]},
}


@pytest.fixture
def replay(tmp_path):
    for name, record in RECORDS.items():
        (tmp_path / name).write_text(json.dumps(record))
    (tmp_path / "folder").mkdir()

    def run(*arguments):
        done = subprocess.run([CARDNIGHT, "replay", *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return done

    return run


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_seed_is_said_to_be_verified_only_when_it_is(replay):
    said, shown = replay("seeded").stdout.splitlines()[-2:]
    assert (said.startswith("The seed is verified"), shown) == (True, HASH)
    assert "the seed did not deal them" in replay("set").stdout
    assert "verified" not in replay("won").stdout
    changed = replay("recased", "spaced")
    assert (changed.returncode, changed.stdout, changed.stderr.count("does not match")) == (2, "", 2)


def test_a_finished_round(replay):
    done = replay("won", "--json")
    assert done.returncode == 0
    assert lines(done) == [
        {
            "over": True,
            "hands": [[], ["cross-7", "square-10"]],
            "top": "star-3",
            "deck": 0,
            "legal": [],
            "winners": [0],
            "scores": [0, 17],
        }
    ]


def test_an_unfinished_round_has_no_winners_or_scores(replay):
    (result,) = lines(replay("cambio", "--json"))
    assert (result["over"], result["winners"], result["scores"]) == (False, [], None)


def test_an_illegal_move_is_numbered_from_zero(replay):
    done = replay("illegal", "won", "--json")
    assert done.returncode == 1
    assert lines(done)[0] == {"illegal": 2, "reason": "It is not your turn."}


def test_every_file_gets_its_line_and_an_error_outranks_an_illegal_move(replay):
    done = replay("unreadable", "missing", "folder", "illegal", "won", "--json")
    unreadable, missing, folder, illegal, won = lines(done)
    assert done.returncode == 2
    assert "wild_sevens" in unreadable["error"]
    assert "cannot be read" in missing["error"]
    assert "cannot be read" in folder["error"]
    assert (illegal["illegal"], won["winners"]) == (2, [0])


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("won", 0, "plays circle-3"),
        ("cambio", 0, "calls Cambio"),
        ("illegal", 1, "not your turn"),
        ("unreadable", 2, "wild_sevens"),
    ],
)
def test_without_json_it_speaks_in_words(replay, name, status, words):
    done = replay(name)
    assert done.returncode == status
    assert words in done.stdout + done.stderr
