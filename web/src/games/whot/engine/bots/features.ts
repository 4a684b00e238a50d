import { type Card, WHOT } from "../rules/cards";
import { callOf } from "../rules/effects";
import { playable } from "../rules/rules";
import type { Guess, Guesser } from "./guess";
import type { Position } from "./position";
import { keepsTurn, longestRuns } from "./runs";

/** The network's inputs. Python's `features.py` gives the same, in the same order. A change needs new weights. */
export function features(position: Position, guessAt: Guesser): number[] {
  const { seat, turn, counts } = position;
  const rival = turn === seat ? (seat + 1) % counts.length : turn;
  const guess = guessAt(rival, counts[rival] as number);
  const inputs: number[] = [];
  addRules(inputs, position);
  addTable(inputs, position, rival, guess);
  addHand(inputs, position);
  addOutlook(inputs, position, guess);
  addDecking(inputs, position, guess);
  addPicks(inputs, position, guess);
  return inputs;
}

/** All are 0 for two players under `classic`. */
function addRules(inputs: number[], { rules, counts }: Position): void {
  inputs.push(
    +(counts.length > 2),
    (counts.length - 2) / 4,
    +(rules.hold_on === "again" && counts.length > 2),
    +rules.suspension,
    +(rules.two_answer !== "stack"),
    +(rules.two_answer === "none"),
    +(rules.five_answer !== "none"),
    +rules.market_again,
    +!rules.must_play,
    +!rules.finish_on_special,
  );
}

function addSize(inputs: number[], size: number): void {
  for (let exact = 1; exact <= 5; exact++) inputs.push(+(size === exact));
  inputs.push(Math.min(size, 20) / 8);
}

function addTable(inputs: number[], position: Position, rival: number, guess: Guess): void {
  const { seat, turn, counts, hand, rules, market, debt, demand, top } = position;
  const players = counts.length;
  const size = counts[seat] as number;
  const blind = size - hand.length;
  addSize(inputs, size);
  addSize(inputs, counts[rival] as number);
  const rest = counts.filter((_, other) => other !== seat && other !== rival);
  const fewest = rest.length ? 1 / Math.min(...rest) : 0;
  const ending = market < 0 ? 1 : rules.empty_market === "count" ? Math.max(0, 1 - market / 16) : 0;
  const score = hand.reduce((sum, card) => sum + card.score, 9 * blind);
  const lead = Math.max(-2, Math.min(2, (guess.score - score) / 25));
  inputs.push(
    fewest,
    players > 2 ? 1 / (counts[(rival + 1) % players] as number) : 0,
    +(turn === seat),
    players > 2 ? ((seat - turn + players) % players) / 4 : 0,
    Math.min(blind, 8) / 3,
    +(blind > 0),
    Math.min(debt, 8) / 4,
    +(demand !== null),
    ending,
    ending * lead,
    ending ** 4 * lead,
    market < 0 ? lead : 0,
    guess.whot,
    rules.two_answer === "none" ? 0 : guess.two,
    guess.five,
    (guess.whot * Math.min(guess.tells.streak, 5)) / 3,
    +(guess.tells.asked !== null),
    +(guess.tells.asked !== null && guess.tells.asked === (demand ?? top.shape)),
    guess.unseen.length / 40,
  );
}

function addHand(inputs: number[], { hand, rules, counts }: Position): void {
  const suits = [0, 0, 0, 0, 0, 0];
  let [holds, twos, fives, markets, eights, plain, linked, lone, stranded] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const card of hand) suits[card.suit] = (suits[card.suit] as number) + 1;
  for (const card of hand) {
    if (card === WHOT) continue;
    const call = callOf(card, rules);
    holds += +(call === "hold-on");
    twos += +(call === "pick-two");
    fives += +(call === "pick-three");
    markets += +(call === "general-market");
    eights += +(call === "suspension");
    plain += +!call;
    const paired = hand.some((other) => other !== card && other.number === card.number);
    const alone = suits[card.suit] === 1;
    linked += +paired;
    lone += +(alone && !paired);
    stranded += +(alone && keepsTurn([card], rules, counts.length));
  }
  const whots = suits.pop() as number;
  inputs.push(+(whots > 0), +(whots > 1), whots / 2, +(twos > 0), twos / 2, +(fives > 0), fives / 2);
  inputs.push(holds / 2, markets / 2, eights / 2, plain / 4, +(plain === 0), +(plain === 1));
  inputs.push(linked / 4, lone / 3, stranded / 2, Math.max(...suits) / 4, suits.filter(Boolean).length / 4);
}

/** How the hand runs on the pile as it lies, and on each card that the rival may play. */
function addOutlook(inputs: number[], position: Position, guess: Guess): void {
  const { hand, rules, counts, seat, top, demand, debt, turn } = position;
  const size = counts[seat] as number;
  const runs = longestRuns(hand, rules, counts.length);
  const bySuit = [0, 0, 0, 0, 0, 0];
  const byNumber = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let [now, fitting, longest, extra] = [0, 0, 0, 0];
  for (let index = 0; index < hand.length; index++) {
    const card = hand[index] as Card;
    const run = runs[index] as number;
    bySuit[card.suit] = Math.max(bySuit[card.suit] as number, run);
    byNumber[card.number] = Math.max(byNumber[card.number] as number, run);
    longest = Math.max(longest, run);
    extra += run - 1;
    if (playable(card, top, demand, 0, rules)) {
      now = Math.max(now, run);
      fitting += +(card !== WHOT);
    }
  }

  const wild = bySuit[WHOT.suit] as number;
  let [cover, outs, reach, known, familiar] = [0, 0, 0, 0, 0];
  let [replies, replyCover, replyOuts, replyReach, replyAttacks] = [1e-9, 0, 0, 0, 0];
  for (let index = 0; index < guess.unseen.length; index++) {
    const card = guess.unseen[index] as Card;
    if (card === WHOT) continue;
    const weight = guess.weights[index] as number;
    const run = Math.max(bySuit[card.suit] as number, byNumber[card.number] as number);
    const out = +(Math.max(run, wild) === size);
    cover += +(run > 0);
    outs += out;
    reach += run;
    known += weight;
    if (bySuit[card.suit]) familiar += weight;
    if (!playable(card, top, demand, debt, rules)) continue;
    replies += weight;
    replyCover += weight * +(run > 0);
    replyOuts += weight * out;
    replyReach += weight * run;
    if (callOf(card, rules)) replyAttacks += weight;
  }

  const unseen = Math.max(1, guess.unseen.length);
  const follows = guess.holds((card) => playable(card, top, demand, debt, rules));
  const stuck = turn === seat ? 1 : 1 - follows;
  const moving = 1 - stuck;
  const rivalCount = guess.count;
  inputs.push(
    +(now > 0),
    now / 3,
    +(now === size),
    Math.min(fitting, 4) / 2,
    longest / 3,
    +(longest === size),
  );
  inputs.push(+(longest === size - 1), Math.min(extra, 12) / 6, 1 / (1 + size - longest));
  inputs.push(cover / unseen, outs / unseen, reach / unseen / 2, familiar / (known + 1e-9));
  inputs.push(
    stuck,
    stuck * +(now > 0),
    stuck * +(now === size),
    (stuck * now) / 2,
    Math.min(replies, 3) / 2,
  );
  inputs.push(
    (moving * replyCover) / replies,
    (moving * replyOuts) / replies,
    (moving * replyReach) / replies / 2,
  );
  inputs.push((moving * replyAttacks) / replies, moving * +(rivalCount === 1), moving * +(rivalCount === 2));
  inputs.push(debt ? moving : 0, debt && byNumber[top.number] ? moving : 0, (stuck * Math.min(debt, 8)) / 4);
}

// The inputs below are 0 without their house rule, so their weights change no other game.

/** Under `decking` a hand is as long as the plays that it takes to shed: one for each number or Whot. */
function addDecking(inputs: number[], { hand, rules, counts, seat, turn }: Position, guess: Guess): void {
  const start = inputs.length;
  const size = counts[seat] as number;
  const shaped = hand.filter((card) => card !== WHOT);
  const numbers = new Set(shaped.map((card) => card.number));
  const plays = numbers.size + size - shaped.length;
  const partners = guess.unseen.filter((card) => numbers.has(card.number)).length;
  inputs.push(1, +(counts.length > 2), +(turn === seat));
  addSize(inputs, plays);
  inputs.push(Math.min(size - plays, 8) / 3, partners / Math.max(1, guess.unseen.length));
  addSize(inputs, guess.count);
  if (!rules.decking) inputs.fill(0, start);
}

function addPicks(inputs: number[], { hand, rules, debt }: Position, guess: Guess): void {
  const owed = Math.min(debt, 8) / 4;
  const armed = +hand.includes(WHOT);
  const blocking = [1, armed, guess.whot, owed, owed * armed, owed * guess.whot];
  const plainFives = [1, guess.five];
  inputs.push(
    ...blocking.map((one) => +rules.whot_blocks * one),
    ...plainFives.map((one) => +!rules.pick_three * one),
  );
}
