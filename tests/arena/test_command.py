import json
import subprocess
import textwrap

import pytest

import cardnight
from tests.serving import CARDNIGHT


@pytest.fixture
def arena(tmp_path):
    def run(flags, *, bot=None):
        if bot:
            head = "import os\nprint('loading')\nclass Mine:\n    def choose(self, seen, random):\n"
            (tmp_path / "mine.py").write_text(head + textwrap.indent(bot, " " * 8) + "\n")
        command = [CARDNIGHT, "arena", *flags.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    return run


def records(folder):
    return [cardnight.read_record(path.read_bytes()) for path in sorted(folder.iterdir())]


def test_deals_are_paired_and_the_rates_are_those_of_the_records_whatever_the_jobs(arena, tmp_path):
    flags = "cambio --bots mine:Mine,easy,easy --games 14 --seed 5 --rules traditional,jokers=0 --json"
    noisy = "print('{'); os.write(1, b'}'); import random\nreturn random.choice(list(set(seen.legal)))"
    one, three = (arena(f"{flags} --jobs {jobs} --save {jobs}", bot=noisy) for jobs in (1, 3))
    assert one.stdout == three.stdout
    saved = records(tmp_path / "1")
    assert saved == records(tmp_path / "3")
    assert len({record.seed for record in saved}) == 5
    assert len({(record.seed, record.names.index("mine:Mine")) for record in saved}) == 14
    assert {(record.rules["preset"], record.rules["jokers"]) for record in saved} == {("traditional", 0)}
    wins = 0
    for record in saved:
        winners = cardnight.replay(record).outcome.winners
        wins += (record.names.index("mine:Mine") in winners) / len(winners)
    rates = json.loads(one.stdout)["win_rate"]
    assert (rates[0], sum(rates)) == pytest.approx((wins / 14, 1))


def test_every_level_plays_party_with_its_options_changed(arena, tmp_path):
    rules = "party,pick_three=false,star_eight=true,semi_last_card=true"
    done = arena(f"whot --bots hard,medium,easy --games 6 --seed 1 --jobs 1 --rules {rules} --save out")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, f"Whot, rules {rules}, seed 1, 6 rounds")
    decked = {
        record.names[int(move[0])]
        for record in records(tmp_path / "out")
        for move in record.moves
        if move.count("-") > 1
    }
    assert decked == {"hard", "medium", "easy"}


@pytest.mark.parametrize(
    ("deed", "code", "words"),
    [
        ("1 / 0", "raised", "ZeroDivisionError"),
        ("raise SystemExit(0)", "raised", "SystemExit"),
        ("return '0 dance'", "illegal", "0 dance"),
        ("return None", "illegal", "None"),
        ("while True: pass", "hung", "no answer in 2 s"),
        ("os._exit(0)", "crashed", "ended its process"),
    ],
)
def test_a_bot_that_fails_is_named_with_the_record_up_to_its_turn(arena, tmp_path, deed, code, words):
    bot = f"if len(seen.history) < 16: return seen.legal[0]\n{deed}"
    done = arena("whot --bots easy,mine.py --seed 1 --jobs 1 --timeout 2 --save out --json", bot=bot)
    told = json.loads(done.stdout)
    assert (done.returncode, told["code"], told["blamed"]) == (1, code, ["mine.py"])
    assert all(part in done.stderr.splitlines()[-1] for part in ("mine.py", words, told["record"]))
    record = cardnight.read_record((tmp_path / told["record"]).read_bytes())
    assert record.moves
    assert cardnight.replay(record).seats_to_move == [record.names.index("mine.py")]


def test_bots_that_never_end_the_round_are_named(arena, tmp_path):
    bot = "return None if seen.may_pass else seen.legal[0]"
    done = arena("cambio --bots mine.py,mine.py --games 1 --rules snap_seconds=1 --save out", bot=bot)
    assert done.returncode == 1
    assert "mine.py did not end the round" in done.stderr
    assert not cardnight.replay(*records(tmp_path / "out")).over


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("poker", "no game 'poker'"),
        ("whot --bots easy", "2 to 6 bots"),
        ("whot --bots easy,genius", "no bot 'genius'"),
        ("whot --bots easy,absent.py", "Cannot load the bot absent.py"),
        ("whot --games 0", "--games cannot be '0'"),
        ("whot --jobs many", "--jobs cannot be 'many'"),
        ("whot --rules hand=99", "`hand` cannot be 99"),
        ("whot --rules naija,suspension", "name=value"),
        ("cambio --bots easy,whot_only.py", "plays 'whot', not cambio"),
        ("whot --bots easy,easy --save whot_only.py", "not a folder"),
    ],
)
def test_a_bad_flag_gets_one_line(arena, tmp_path, flags, words):
    (tmp_path / "whot_only.py").write_text("class Mine:\n    game = 'whot'\n    def choose(self): ...\n")
    done = arena(flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr
