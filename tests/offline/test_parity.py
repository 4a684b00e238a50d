"""The offline file's rules are Python's: the same random rounds look the same in both, step by step."""

import json
from collections import Counter
from itertools import permutations, product
from pathlib import Path
from random import Random

import msgspec
import pytest

from cardnight.games.errors import RefusalError
from cardnight.games.options import options_of
from cardnight.games.protocol import Deal
from cardnight.games.records import Record
from cardnight.games.round import replay, unfold
from cardnight.games.whot import WHOT
from cardnight.games.whot.cards import CARDS
from cardnight.games.whot.effects import answers_to, effect_of
from cardnight.games.whot.moves import plays
from cardnight.games.whot.options import Rules
from tests.games.test_whot_effects import PLAYS, play_of

ROUNDS = 1200
OPTIONS = options_of(WHOT)
CASES = [
    case
    for name in ("whot", "more-house-rules")
    for case in json.loads((Path(__file__).parents[1] / f"games/cases/{name}.json").read_text("utf-8"))
    if case["record"]["game"] == "whot"
]
REFUSALS = {
    *("must-play", "must-pick", "answer-or-pick", "wrong-shape", "no-match", "awaiting-last-card"),
    *("no-decking", "not-in-hand", "whot-alone", "card-twice", "mixed-numbers"),
}


def random_start(random):
    while True:
        rules = {"preset": random.choice(list(WHOT.presets))}
        if random.random() < 0.9:
            rules |= {name: random.choice(values) for name, values in OPTIONS.items()}
        players = random.randint(2, 6)
        seed = f"{random.getrandbits(64):x}{random.choice(['', 'Ọ̀🂡'])}"
        record = Record(game="whot", players=players, rules=rules, first=random.randrange(players), seed=seed)
        try:
            return replay(record), rules
        except RefusalError as error:
            assert error.code == "too-few-cards"


def random_probe(round, random):
    seat = random.choice([*round.seats_to_move * 8, *range(7)])
    held = round.view(seat).hand if seat < round.players else ()
    card = random.choice([*held * 3, random.choice(list(CARDS.values()))])
    if not card.is_whot and random.random() < 0.3:
        partners = [other for other in held if other.number == card.number and other != card]
        more = random.sample(partners, len(partners)) + random.choices([*held, card], k=random.randint(0, 1))
        return " ".join([f"{seat} play", card, *more])
    others = [f"{seat} {verb}" for verb in ("draw", "last-card", "forget")]
    return str(random.choice(plays(seat, card) if random.random() < 0.7 else others))


def random_task(number):
    random = Random(number)
    round, rules = random_start(random)
    probes = [random_probe(round, random)]
    while not round.over:
        legal = round.legal()
        # Mostly a card, or rounds in which players may draw at will would hardly end.
        cards = [move for move in legal if move.card] if random.random() < 0.8 else []
        round = round.apply(random.choice(cards or legal))
        probes.append(random_probe(round, random))
    # The rules as they were given, so that the twin has to spell the preset out for itself.
    return {"record": msgspec.structs.replace(round.record(), rules=rules), "probes": probes}


def step_in_python(round, probe):
    seats = [None, *range(round.players)]
    refusal = None
    try:
        round.check(probe)
    except RefusalError as error:
        refusal = [error.code, error.reason]
    step = {
        "legal": round.legal(),
        "views": [round.view(seat) for seat in seats],
        "events": [round.events(seat) for seat in seats],
        "clock": round.clock and [round.clock.move, round.clock.seconds],
        "outcome": round.outcome,
        "refusal": refusal,
    }
    return msgspec.json.decode(msgspec.json.encode(step, enc_hook=str))


def sights(events, rules):
    """What a move did that the kinds of its events do not tell."""
    played = [event["card"] for event in events if event["kind"] == "play"]
    counts = {event["kind"]: event.get("count") for event in events}
    if len(played) > 1:
        yield f"{len(played)} cards"
        yield from (f"several, then {kind}" for kind in counts)
    if {"cancel", "demand"} <= counts.keys():
        yield "a block"
    if played == ["star-8"] and counts.get("suspension") == 2:
        yield "a star 8 skips two"
    if played and played[0].endswith("-5") and not rules["pick_three"]:
        yield "a plain 5"


def compare(twin, tasks):
    """Fails at the first difference. Counts the kinds of event, the sights and the refusals that it met."""
    met = Counter()
    for task, trace in zip(tasks, twin.answers("steps", tasks), strict=True):
        record = task["record"]
        for number, round in enumerate(unfold(record)):
            step = step_in_python(round, task["probes"][number])
            assert trace[number] == step, f"The twin differs after {number} moves of {record}"
            met.update(event["kind"] for event in step["events"][0])
            met.update(sights(step["events"][0], round.rules))
            met.update(["step", *(step["refusal"] or [])[:1]])
    return met


def test_random_rounds_are_the_same_at_every_step(twin):
    tasks = [random_task(number) for number in range(ROUNDS)]
    met = compare(twin, tasks)
    print(f"{met['step']} steps")

    records = [task["record"] for task in tasks]
    assert {record.players for record in records} == {2, 3, 4, 5, 6}
    for name, values in OPTIONS.items():
        assert {record.rules.get(name) for record in records} >= set(values)
    assert {record.rules["preset"] for record in records} == set(WHOT.presets)
    calls = ("hold-on", "suspension", "pick-two", "pick-three", "general-market", "check-up")
    assert set(met) >= {*WHOT.words, *REFUSALS, "a block", "a star 8 skips two", "a plain 5"}
    assert set(met) >= {"2 cards", "3 cards", "4 cards", *(f"several, then {call}" for call in calls)}


def test_five_cards_of_one_number_make_the_same_moves_in_any_spelling(twin):
    sevens = [f"{shape}-7" for shape in ("star", "cross", "circle", "square", "triangle")]
    deal = Deal(((*sevens[:4], "circle-3", sevens[4]), ("star-3",)), pile=("whot",))
    start = {"game": "whot", "players": 2, "rules": {"preset": "party"}, "deal": deal}
    moves = [" ".join(["0 play", *order]) for order in permutations(sevens)]
    tasks = [{"record": Record(**start, moves=(move,)), "probes": [move, move]} for move in moves]
    assert compare(twin, tasks)["5 cards"] == 120


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        pytest.param("? debt + pick", "? debt + 2", id="a stacked five adds two"),
        pytest.param("state.reshuffles += 1", "state.reshuffles += 2", id="another reshuffle"),
        pytest.param("event.seen_by === seat", "seat !== null", id="a drawn card is shown to all"),
        pytest.param("a.id - b.id", "b.id - a.id", id="the cards between are laid backwards"),
        pytest.param("number * 2", "number", id="a star counts once"),
    ],
)
def test_a_planted_fault_is_found(twin, tmp_path, right, wrong):
    faulty = twin.with_fault(tmp_path / "faulty", right, wrong)
    with pytest.raises(AssertionError, match="The twin differs"):
        compare(faulty, [random_task(number) for number in range(60)])


def test_the_twin_passes_the_rule_cases(twin):
    def unordered(field, value):
        if field == "hands":
            return [sorted(hand) for hand in value]
        return sorted(value) if field == "legal" else value

    assert CASES
    for case, result in zip(CASES, twin.answers("result", [case["record"] for case in CASES]), strict=True):
        for field, wanted in case["expect"].items():
            assert unordered(field, result[field]) == unordered(field, wanted), f"{case['name']}: {field}"


def test_the_twin_gives_each_play_the_effect_in_the_rulebook(twin):
    tasks = [play_of(cards, **table) for cards, table, _ in PLAYS]
    assert list(twin.answers("effect", tasks)) == [msgspec.to_builtins(effect) for _, _, effect in PLAYS]


def test_every_play_of_one_card_or_several_has_the_same_effect(twin):
    random, tasks = Random(0), []
    for number, count in product({card.number for card in CARDS.values()}, range(1, 6)):
        for cards in permutations([card for card in CARDS.values() if card.number == number], count):
            for players in range(2, 7):
                rules = Rules(**{name: random.choice(values) for name, values in OPTIONS.items()})
                may_owe = number in (2, 5) and number in answers_to(cards[0], rules)
                debt = random.choice([0, 2, 3, 6]) if may_owe else 0
                tasks.append({"cards": cards, "rules": rules, "players": players, "debt": debt})
    for play, theirs in zip(tasks, twin.answers("effect", tasks), strict=True):
        assert theirs == msgspec.to_builtins(effect_of(**play)), f"The twin differs on {play}"
