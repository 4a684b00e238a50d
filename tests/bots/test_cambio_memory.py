"""What medium remembers, and what hard works out."""

from cardnight.arena.playing import Player, play_out
from cardnight.bots.bot import seen_by
from cardnight.bots.cambio import LEVELS
from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.kinds import KIND_OF
from cardnight.bots.cambio.memory import HANDFUL, Memory, Recall
from tests.games.rounds import cambio, played


def beliefs(game):
    return Beliefs(seen_by(game.round, 0))


def faces(memory):
    return {place: found.card for place, found in memory.places.items() if "." in place}


def positions(level, rounds=4):
    for seed in map(str, range(rounds)):
        start = played(game="cambio", players=4, seed=seed)
        for _, round in play_out(start, [Player(level, LEVELS[level]())] * 4, seed):
            yield round


def test_hard_follows_cards_through_a_give_and_a_swap():
    game = cambio(["AS 2S 3S", "5H QH 7H"], deck="QD 4D 6D")
    game.play("0 draw", "0 discard", "0 snap 1.1", "close", "0 give 0.0", "0 look 1.2", "0 swap 0.1 1.2")
    table = beliefs(game)
    known = {slot: one.card for slot, one in table.at.items() if one.card}
    assert known == {"1.1": "AS", "1.2": "2S", "0.1": "7H"}
    assert [table.at[slot].known_to(1) for slot in ("1.0", "1.1", "1.2")] == [True, False, False]


def test_hard_knows_every_card_that_it_saw_and_never_rules_out_the_truth():
    for round in positions("medium"):
        table, hands = Beliefs(seen_by(round, 0)), round.position().hands
        assert {slot: one.card for slot, one in table.at.items() if one.card} == faces(
            Memory(round.history(0))
        )
        for slot, one in table.at.items():
            assert KIND_OF[hands[one.seat][int(slot[2:])]] in dict(one.odds)


def test_hard_counts_the_cards_gone_and_those_that_a_reshuffle_brings_back():
    game = cambio(["AS AH 9S", "5H 6H"], "AD AC 2D", "3C")
    assert KIND_OF["AS"] not in dict(beliefs(game).draws)
    game.play("0 draw", "0 discard", "close", "1 draw")
    table = beliefs(game)
    assert dict(table.draws).keys() == {KIND_OF["AS"], KIND_OF["2S"]}
    assert KIND_OF["AS"] not in dict(table.at["0.2"].odds)  # it was dealt before the aces came back


def test_hard_infers_that_a_card_kept_in_place_of_a_low_one_is_lower():
    def kept(thrown):
        game = cambio(["KS QS", f"{thrown} 2H 8H"], deck="6C AC 4C").play("0 draw", "0 discard", "close")
        return beliefs(game.play("1 draw", "1 replace 1.0")).at

    assert kept("4H")["1.0"].mean + 2 < kept("JH")["1.0"].mean
    assert kept("4H")["1.0"].mean + 2 < kept("4H")["1.2"].mean


def test_hard_infers_that_a_card_which_its_owner_did_not_snap_is_no_match():
    at = beliefs(cambio(["KS QS", "5H 2H 8H"]).play("0 draw", "0 discard", "close")).at
    three = KIND_OF["3C"]
    assert dict(at["1.0"].odds)[three] < dict(at["1.2"].odds)[three] / 3


def test_medium_holds_a_handful_of_true_cards_and_its_own_best():
    kept, seen = {True: 0, False: 0}, {True: 0, False: 0}
    for round in positions("hard"):
        recalled, truth = faces(Recall(seen_by(round, 0))), faces(Memory(round.history(0)))
        assert len(recalled) <= HANDFUL
        assert recalled.items() <= truth.items()
        for slot in truth:
            seen[slot.startswith("0.")] += 1
            kept[slot.startswith("0.")] += slot in recalled
    assert 0 < kept[False] / seen[False] < kept[True] / seen[True]


def test_medium_forgets_with_time_and_for_good():
    game, counts = cambio(["AS 2S", "5H 7H"], "6C"), []
    for _ in range(18):
        counts.append(len(faces(Recall(seen_by(game.round, 0)))))
        game.play("0 take", "0 discard", "close", "1 take", "1 discard", "close")
    assert counts == sorted(counts, reverse=True)
    assert (counts[5], counts[-1]) == (2, 0)


def test_medium_sometimes_loses_a_card_that_another_player_swaps():
    followed = set()
    for rank in range(2, 11):
        game = cambio([f"{rank}S AS", "AH AD"], "QC").play("0 take", "0 discard", "close", "0 skip")
        game.play("1 take", "1 discard", "close", "1 look 0.1", "1 swap 0.0 1.0")
        followed.add("1.0" in Recall(seen_by(game.round, 0)).places)
    assert followed == {True, False}
