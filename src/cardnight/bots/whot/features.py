"""The network's inputs. The twin gives the same, in the same order. A change needs new weights."""

from collections import Counter
from math import log, tanh

from cardnight.bots.whot.guess import Guess, Guesses
from cardnight.bots.whot.memory import ID
from cardnight.bots.whot.position import Position, playable_on
from cardnight.bots.whot.runs import keepers, longest_runs
from cardnight.games.whot.cards import WHOT_NUMBER, Shape
from cardnight.games.whot.effects import call_of


def features(position: Position, guesses: Guesses) -> list[float]:
    rival = position.next_seat() if position.turn == position.seat else position.turn
    guess = guesses.at(rival, position.counts[rival])
    return [
        *_rules(position),
        *_table(position, guess),
        *_count(position, guesses),
        guesses.unseen / 40,
        *_others(position, rival, guesses),
        *_hand(position),
        *_outlook(position, guess, guesses),
        *_blocks(position, guesses),
        *_decking(position, guess, guesses),
        *_picks(position, guess),
    ]


def table_kind(position: Position) -> int:
    """From 0 to 15, by the size of the table and the rules that change a round the most."""
    rules = position.rules
    return (
        (position.players > 2) + 2 * rules.must_play + 4 * (rules.empty_market == "count") + 8 * rules.decking
    )


def _rules(position: Position) -> list[float]:
    """All are 0 for two players under `classic`."""
    rules, players = position.rules, position.players
    return [
        players > 2,
        (players - 2) / 4,
        rules.hold_on == "again" and players > 2,
        rules.suspension,
        rules.two_answer != "stack",
        rules.two_answer == "none",
        rules.five_answer != "none",
        rules.market_again,
        not rules.must_play,
        not rules.finish_on_special,
        rules.two_answer == "cancel",
        rules.hold_on == "skip" and players == 3,
    ]


def _size(size: int) -> list[float]:
    return [*(size == exact for exact in range(1, 6)), min(size, 20) / 8]


def _table(position: Position, guess: Guess) -> list[float]:
    seat, players, size = position.seat, position.players, position.counts[position.seat]
    blind = size - len(position.hand)
    return [
        *_size(size),
        *_size(guess.count),
        position.turn == seat,
        (seat - position.turn) % players / 4 if players > 2 else 0,
        min(blind, 8) / 3,
        blind > 0,
        min(position.debt, 8) / 4,
        position.demand is not None,
        guess.whot,
        0 if position.rules.two_answer == "none" else guess.two,
        guess.five,
        guess.whot / guess.count,
        log(guess.count / size),
    ]


def _count(position: Position, guesses: Guesses) -> list[float]:
    """How near the round is to ending by count, and who would win that."""
    seat, market, score = position.seat, position.market, position.score
    near = max(0, 1 - market / (32 if position.rules.empty_market == "count" else 8))
    if not near:
        return [0] * 10
    blind = position.counts[seat] - len(position.hand)
    lowest = min(
        guesses.at(other, count).score for other, count in enumerate(position.counts) if other != seat
    )
    lead = lowest - score - 9 * blind
    wide = max(-2, min(2, lead / 25))
    sharp = tanh(lead / (2 + 3 * market + 4 * blind + 4 * (position.players - 2)))
    ends = market < (position.debt or 1)
    return [
        *(near, near * wide, near**4, near**4 * wide, near**4 * sharp, ends, ends * sharp),
        *(market == 1, market == 2, near * min(score, 100) / 40),
    ]


def _others(position: Position, rival: int, guesses: Guesses) -> list[float]:
    """At a larger table: who plays after the rival, who plays before this seat, and who is nearly out."""
    seat, counts, players = position.seat, position.counts, position.players
    if players == 2:
        return [0] * 17
    rest = [count for other, count in enumerate(counts) if other not in (seat, rival)]
    fewest = min(rest)
    second = position.next_seat() if (rival + 1) % players == seat else (rival + 1) % players
    takes = playable_on(position.top, position.demand, False, position.rules)
    inputs = [1 / fewest, fewest == 1, fewest == 2, sum(1 / count for count in rest)]
    inputs.append(1 / counts[position.next_seat()])
    for other in (second, position.next_seat(-1)):
        guess = guesses.at(other, counts[other])
        follows = guess.holds(takes)
        inputs += 1 / guess.count, follows, follows * (guess.count == 1), guess.whot / guess.count
        inputs += guess.two, guess.five
    return inputs


def _hand(position: Position) -> list[float]:
    rules = position.rules
    cards = [card for card in position.hand if not card.is_whot]
    shapes = Counter([card.shape for card in cards])
    numbers = [card.number for card in position.hand]
    calls = [call_of(card, rules) for card in position.hand]
    whots, twos, fives, plain = map(calls.count, ("demand", "pick-two", "pick-three", None))
    alone = [card for card in cards if shapes[card.shape] == 1]
    keeping = keepers(rules, position.players)
    return [
        *(whots > 0, whots > 1, whots / 2),
        *(twos > 0, twos / 2, fives > 0, fives / 2),
        *(calls.count("hold-on") / 2, calls.count("general-market") / 2, calls.count("suspension") / 2),
        *(plain / 4, plain == 0, plain == 1),
        sum(numbers.count(card.number) > 1 for card in cards) / 4,
        sum(numbers.count(card.number) == 1 for card in alone) / 3,
        sum(card in keeping for card in alone) / 2,
        max(shapes.values(), default=0) / 4,
        len(shapes) / 4,
    ]


def _outlook(position: Position, guess: Guess, guesses: Guesses) -> list[float]:
    """How the hand runs on the pile as it lies, and on each card that the rival may play."""
    hand, rules, top, debt = position.hand, position.rules, position.top, position.debt
    size = position.counts[position.seat]
    runs = longest_runs(hand, rules, position.players)
    by_shape: dict[Shape | None, int] = {}
    by_number: dict[int, int] = {}
    now = fitting = 0
    once_paid = playable_on(top, position.demand, False, rules)
    for card, run in zip(hand, runs, strict=True):
        by_shape[card.shape] = max(by_shape.get(card.shape, 0), run)
        by_number[card.number] = max(by_number.get(card.number, 0), run)
        if card in once_paid:
            now = max(now, run)
            fitting += not card.is_whot
    longest, wild = max(runs, default=0), by_number.get(WHOT_NUMBER, 0)

    playable, keeping = position.takes, keepers(rules, position.players)
    cover = outs = reach = known = familiar = reply_cover = reply_outs = reply_reach = reply_attacks = 0.0
    replies, reply_keepers, held_keepers = 1e-9, 0.0, 0.0
    for card in guesses.kinds:
        if card.is_whot:
            continue
        weight = guess.weights[ID[card]]
        suited, paired = by_shape.get(card.shape, 0), by_number.get(card.number, 0)
        run = suited if suited > paired else paired
        out = run == size or wild == size
        cover += run > 0
        outs += out
        reach += run
        known += weight
        if suited:
            familiar += weight
        if card in keeping:
            held_keepers += weight
        if card in playable:
            reply_keepers += weight * (card in keeping)
            replies += weight
            reply_cover += weight * (run > 0)
            reply_outs += weight * out
            reply_reach += weight * run
            reply_attacks += weight * (call_of(card, rules) is not None)

    unseen = max(1, guesses.unseen)
    stuck = 1 if position.turn == position.seat else 1 - guess.holds(playable)
    moving = 1 - stuck
    return [
        *(now > 0, now / 3, now == size, min(fitting, 4) / 2),
        *(longest / 3, longest == size, longest == size - 1),
        min(sum(runs) - len(runs), 12) / 6,
        1 / (1 + size - longest),
        *(cover / unseen, outs / unseen, reach / unseen / 2, familiar / (known + 1e-9)),
        *(stuck, stuck * (now > 0), stuck * (now == size), stuck * now / 2),
        min(replies, 3) / 2,
        *(moving * share / replies for share in (reply_cover, reply_outs, reply_reach / 2, reply_attacks)),
        *(moving * (guess.count == 1), moving * (guess.count == 2)),
        moving if debt else 0,
        moving if debt and by_number.get(top.number) else 0,
        stuck * min(debt, 8) / 4,
        *(min(reply_keepers, 2), min(held_keepers, 4) / 2, reply_keepers / guess.count),
        *(moving * (now == size), moving * (guess.count == 1) * size / 4, moving / guess.count),
    ]


def _blocks(position: Position, guesses: Guesses) -> list[float]:
    """How well the cards in hand would stop the next player, and how easily each would come to be played."""
    guess = guesses.at(position.next_seat(), position.counts[position.next_seat()])
    cards = [card for card in position.hand if not card.is_whot]
    stops = [1 - guess.holds(playable_on(card, None, False, position.rules)) for card in cards]
    openings = list(map(guesses.openings, cards))
    return [
        *(max(stops, default=0), sum(stops) / max(1, len(cards)), min(sum(stops), 4) / 2),
        *(2 * min(openings, default=1), 3 * sum(openings) / max(1, len(cards))),
    ]


def _decking(position: Position, guess: Guess, guesses: Guesses) -> list[float]:
    """Under `decking` a hand is as long as the plays that it takes to shed: one for each number or Whot."""
    if not position.rules.decking:
        return [0] * 17
    hand, size = position.hand, position.counts[position.seat]
    numbers = {card.number for card in hand if not card.is_whot}
    whots = sum(card.is_whot for card in hand)
    plays = len(numbers) + whots + size - len(hand)
    partners = sum(card.number in numbers for card in guesses.kinds)
    return [
        1,
        position.players > 2,
        position.turn == position.seat,
        *_size(plays),
        min(size - plays, 8) / 3,
        partners / max(1, guesses.unseen),
        *_size(guess.count),
    ]


def _picks(position: Position, guess: Guess) -> list[float]:
    rules, owed = position.rules, min(position.debt, 8) / 4
    armed = any(card.is_whot for card in position.hand)
    blocking = [1, armed, guess.whot, owed, owed * armed, owed * guess.whot]
    plain_fives = [1, guess.five]
    return [
        *(rules.whot_blocks * one for one in blocking),
        *((not rules.pick_three) * one for one in plain_fives),
    ]
