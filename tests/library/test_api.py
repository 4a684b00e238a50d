import json
import pickle
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec import structs

import cardnight
from cardnight.games.registry import GAMES
from examples.greedy import Greedy
from tests.serving import CARDNIGHT

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/library.md").read_text(encoding="utf-8")


def python_blocks(text):
    return re.findall(r"```python\n(.*?)```", text, re.DOTALL)


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_importing_it_loads_the_rules_and_bots_alone():
    loaded = set(
        run(sys.executable, "-c", "import sys; from cardnight import *; print(*sys.modules)").split()
    )
    assert "cardnight.games" in loaded
    ours = {f"cardnight.{part}" for part in ("server", "store", "tables", "cli", "rl")}
    assert not loaded & (ours | {"asyncio", "multiprocessing", "numpy", "rich", "sqlite3", "starlette"})


def test_the_readmes_bot_plays_in_the_library_and_beats_easy_in_the_arena(tmp_path):
    blocks = python_blocks((ROOT / "README.md").read_text(encoding="utf-8"))
    source = next(block for block in blocks if "def choose" in block)
    assert source == (ROOT / "examples/greedy.py").read_text(encoding="utf-8")
    (tmp_path / "greedy.py").write_text(source)
    assert "winners=" in run(sys.executable, "greedy.py", cwd=tmp_path)
    flags = ["--bots", "greedy.py,easy", "--games", "400", "--seed", "1", "--jobs", "1", "--json"]
    assert json.loads(run(CARDNIGHT, "arena", "whot", *flags, cwd=tmp_path))["win_rate"][0] > 0.5


@pytest.mark.parametrize("block", python_blocks(MANUAL))
def test_the_manuals_examples_run(block):
    exec(block, {})


def test_the_manual_names_all_that_is_public():
    names = [*cardnight.__all__, *(name for name in vars(cardnight.Round) if not name.startswith("_"))]
    for struct in (cardnight.Seen, cardnight.GameEvent, *(game.view_type for game in GAMES.values())):
        names += struct.__struct_fields__
    names += [kind for game in GAMES.values() for kind in game.words]
    assert [name for name in names if not re.search(rf"`{name}[`(]", MANUAL)] == []


@pytest.mark.parametrize(
    ("game", "rules"), [("whot", "naija"), ("whot", "party"), ("cambio", {"jokers": 2}), ("cambio", "stakes")]
)
def test_a_seed_gives_the_same_game_and_its_record_plays_again(game, rules):
    start = cardnight.start(game, 3, rules=rules, seed=7, first=2)
    assert start.view(None).turn == 2
    end = cardnight.play(start, ["easy", cardnight.bot(game), "easy"])
    assert end.record() == cardnight.play(start, ["easy"] * 3).record()
    assert not start.over
    again = cardnight.replay(cardnight.read_record(cardnight.write_record(end.record())))
    assert again.over
    assert again.outcome == end.outcome == pickle.loads(pickle.dumps(end)).outcome


def test_the_example_bot_decks_under_party():
    end = cardnight.play(cardnight.start("whot", rules="party", seed=1), [Greedy(), "hard"])
    assert any(move and move.seat == 0 and len(move.cards) > 1 for move, _ in end.moves(None))


def test_a_rounds_moves_are_its_history_in_steps():
    end = cardnight.play(cardnight.start("whot", rules="party", seed=1), ["easy", "easy"])
    moves, events = zip(*end.moves(1), strict=True)
    assert moves == (None, *end.record().moves)
    assert [event for some in events for event in some] == end.history(1)


def test_a_pickle_that_names_the_librarys_replay_still_loads():
    """Version 0.1.0 pickled a round so."""
    now = cardnight.start("cambio", seed=1).apply("0 look 0.0 0.1")

    class Released:
        def __reduce__(self):
            return cardnight.replay, (now.record(),)

    data = pickle.dumps(Released())
    assert b"cardnight.library" in data and b"cardnight.games.records" in data
    assert [event.card for event in pickle.loads(data).history(0)[-2:]] == ["3D", "9H"]


def test_with_no_seed_each_deal_is_new():
    assert cardnight.start("whot").record().seed != cardnight.start("whot").record().seed


ROUND = cardnight.start("whot", seed=1)


class Seeding:
    def choose(self, seen, random):
        seen.sample(1)


def test_a_numpy_integer_is_a_seat():
    assert ROUND.view(np.int64(1)) == ROUND.view(1)
    assert ROUND.seen(np.int64(0)).key == ROUND.key(0)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: cardnight.start("poker"), cardnight.UnreadableError, "poker"),
        (lambda: cardnight.start("whot", 7), cardnight.UnreadableError, "players"),
        (lambda: cardnight.start("whot", "2"), cardnight.UnreadableError, "players"),
        (lambda: cardnight.start("whot", rules={"wild": 1}), cardnight.UnreadableError, "wild"),
        (lambda: cardnight.bot("whot", "genius"), cardnight.UnreadableError, "genius"),
        (lambda: cardnight.replay("{}"), TypeError, "read_record"),
        (lambda: cardnight.play(ROUND, ["easy"]), ValueError, "2 bots"),
        (lambda: cardnight.play(ROUND, ["easy", object]), TypeError, "instance"),
        (lambda: cardnight.start("whot", seed=Random(1)), TypeError, "not a Random"),
        (lambda: cardnight.write_record(ROUND), TypeError, "not Round"),
        (lambda: cardnight.play(ROUND.seen(0), ["easy"] * 2), TypeError, "draw a sample"),
        (lambda: cardnight.play(ROUND, "easy"), TypeError, "a bot for each seat"),
        (lambda: cardnight.play(ROUND, [cardnight.bot("cambio"), "easy"]), ValueError, "plays 'cambio'"),
        (lambda: cardnight.play(ROUND, [Seeding(), "easy"]), cardnight.BotError, r"Random\(1\), not 1"),
        (
            lambda: structs.replace(ROUND.seen(0), legal=[]).sample(Random()),
            cardnight.RefusalError,
            "has none",
        ),
        (lambda: ROUND.apply(None), cardnight.UnreadableError, "None"),
        (lambda: ROUND.apply("1 draw"), cardnight.IllegalMoveError, "not your turn"),
        (lambda: ROUND.history(2), ValueError, "no seat 2"),
        (lambda: ROUND.seen(1), ValueError, "no move now"),
    ],
)
def test_bad_input_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
