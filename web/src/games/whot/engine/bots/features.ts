import { type Card, WHOT } from "../rules/cards";
import { callOf } from "../rules/effects";
import { playable } from "../rules/rules";
import { scoreOf } from "./endings";
import type { Guess, Guesses } from "./guess";
import { type Position, playableOn } from "./position";
import { keepers, longestRuns } from "./runs";

/** The network's inputs. Python's `features.py` gives the same, in the same order. A change needs new weights. */
export function features(position: Position, guesses: Guesses): number[] {
  const { seat, turn, counts } = position;
  const rival = turn === seat ? (seat + 1) % counts.length : turn;
  const guess = guesses.at(rival, counts[rival] as number);
  const inputs: number[] = [];
  addRules(inputs, position);
  addTable(inputs, position, rival, guess);
  addCount(inputs, position, guesses);
  addOthers(inputs, position, rival, guesses);
  addHand(inputs, position);
  addOutlook(inputs, position, guess, guesses);
  addBlocks(inputs, position, guesses);
  addDecking(inputs, position, guess, guesses);
  addPicks(inputs, position, guess);
  return inputs;
}

/** From 0 to 15, by the size of the table and the rules that change a round the most. */
export function tableKind({ rules, counts }: Pick<Position, "rules" | "counts">): number {
  return (
    +(counts.length > 2) + 2 * +rules.must_play + 4 * +(rules.empty_market === "count") + 8 * +rules.decking
  );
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
    +(rules.two_answer === "cancel"),
    +(rules.hold_on === "skip" && counts.length === 3),
  );
}

function addSize(inputs: number[], size: number): void {
  for (let exact = 1; exact <= 5; exact++) inputs.push(+(size === exact));
  inputs.push(Math.min(size, 20) / 8);
}

function addTable(inputs: number[], position: Position, rival: number, guess: Guess): void {
  const { seat, turn, counts, hand, rules, debt, demand } = position;
  const players = counts.length;
  const size = counts[seat] as number;
  const blind = size - hand.length;
  addSize(inputs, size);
  addSize(inputs, counts[rival] as number);
  inputs.push(
    +(turn === seat),
    players > 2 ? ((seat - turn + players) % players) / 4 : 0,
    Math.min(blind, 8) / 3,
    +(blind > 0),
    Math.min(debt, 8) / 4,
    +(demand !== null),
    guess.whot,
    rules.two_answer === "none" ? 0 : guess.two,
    guess.five,
    guess.whot / guess.count,
    Math.log(guess.count / size),
  );
}

/** How near the round is to ending by count, and who would win that. */
function addCount(
  inputs: number[],
  { seat, counts, hand, rules, market, debt }: Position,
  guesses: Guesses,
): void {
  const start = inputs.length;
  const blind = (counts[seat] as number) - hand.length;
  const near = Math.max(0, 1 - market / (rules.empty_market === "count" ? 32 : 8));
  let lowest = Infinity;
  for (let other = 0; near && other < counts.length; other++) {
    if (other !== seat) lowest = Math.min(lowest, guesses.at(other, counts[other] as number).score);
  }
  const lead = lowest - scoreOf(hand) - 9 * blind;
  const wide = Math.max(-2, Math.min(2, lead / 25));
  const sharp = Math.tanh(lead / (2 + 3 * market + 4 * blind + 4 * (counts.length - 2)));
  const ends = +(market < (debt || 1));
  inputs.push(near, near * wide, near ** 4, near ** 4 * wide, near ** 4 * sharp, ends, ends * sharp);
  inputs.push(+(market === 1), +(market === 2), (near * Math.min(scoreOf(hand), 100)) / 40);
  if (!near) inputs.fill(0, start);
  inputs.push(guesses.unseen / 40);
}

/** At a larger table: who plays after the rival, who plays before this seat, and who is nearest to going out. */
function addOthers(inputs: number[], position: Position, rival: number, guesses: Guesses): void {
  const { seat, counts, top, demand, rules } = position;
  const players = counts.length;
  if (players === 2) {
    for (let input = 0; input < 17; input++) inputs.push(0);
    return;
  }
  const rest = counts.filter((_, other) => other !== seat && other !== rival);
  const fewest = Math.min(...rest);
  const second = (rival + 1) % players === seat ? (seat + 1) % players : (rival + 1) % players;
  const takes = playableOn(top, demand, 0, rules);
  inputs.push(1 / fewest, +(fewest === 1), +(fewest === 2));
  inputs.push(rest.reduce((total, count) => total + 1 / count, 0));
  inputs.push(1 / (counts[(seat + 1) % players] as number));
  for (const other of [second, (seat + players - 1) % players]) {
    const guess = guesses.at(other, counts[other] as number);
    const follows = guess.holds(takes);
    inputs.push(1 / guess.count, follows, follows * +(guess.count === 1), guess.whot / guess.count);
    inputs.push(guess.two, guess.five);
  }
}

function addHand(inputs: number[], { hand, rules, counts }: Position): void {
  const suits = [0, 0, 0, 0, 0, 0];
  let [holds, twos, fives, markets, eights, plain, linked, lone, stranded] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  const keeping = keepers(rules, counts.length);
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
    stranded += +(alone && keeping.has(card));
  }
  const whots = suits.pop() as number;
  inputs.push(+(whots > 0), +(whots > 1), whots / 2, +(twos > 0), twos / 2, +(fives > 0), fives / 2);
  inputs.push(holds / 2, markets / 2, eights / 2, plain / 4, +(plain === 0), +(plain === 1));
  inputs.push(linked / 4, lone / 3, stranded / 2, Math.max(...suits) / 4, suits.filter(Boolean).length / 4);
}

/** How the hand runs on the pile as it lies, and on each card that the rival may play. */
function addOutlook(inputs: number[], position: Position, guess: Guess, guesses: Guesses): void {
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
  let [replyKeepers, heldKeepers] = [0, 0];
  const keeping = keepers(rules, counts.length);
  for (const card of guesses.kinds) {
    if (card === WHOT) continue;
    const weight = guess.weights[card.id] as number;
    const run = Math.max(bySuit[card.suit] as number, byNumber[card.number] as number);
    const out = +(Math.max(run, wild) === size);
    cover += +(run > 0);
    outs += out;
    reach += run;
    known += weight;
    if (bySuit[card.suit]) familiar += weight;
    const keeps = keeping.has(card);
    if (keeps) heldKeepers += weight;
    if (!playable(card, top, demand, debt, rules)) continue;
    if (keeps) replyKeepers += weight;
    replies += weight;
    replyCover += weight * +(run > 0);
    replyOuts += weight * out;
    replyReach += weight * run;
    if (callOf(card, rules)) replyAttacks += weight;
  }

  const unseen = Math.max(1, guesses.unseen);
  const follows = guess.holds(playableOn(top, demand, debt, rules));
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
  inputs.push(Math.min(replyKeepers, 2), Math.min(heldKeepers, 4) / 2, replyKeepers / rivalCount);
  inputs.push(moving * +(now === size), (moving * +(rivalCount === 1) * size) / 4, moving / rivalCount);
}

/** How well the cards in hand would stop the next player, and how easily each would come to be played. */
function addBlocks(inputs: number[], { hand, counts, seat }: Position, guesses: Guesses): void {
  const next = (seat + 1) % counts.length;
  const guess = guesses.at(next, counts[next] as number);
  let [cards, best, stops, hardest, ease] = [0, 0, 0, 1, 0];
  for (const card of hand) {
    if (card === WHOT) continue;
    const stuck = guess.stoppedBy(card);
    const open = guesses.openings(card);
    cards += 1;
    best = Math.max(best, stuck);
    stops += stuck;
    hardest = Math.min(hardest, open);
    ease += open;
  }
  inputs.push(
    best,
    stops / Math.max(1, cards),
    Math.min(stops, 4) / 2,
    2 * hardest,
    (3 * ease) / Math.max(1, cards),
  );
}

/** Under `decking` a hand is as long as the plays that it takes to shed: one for each number or Whot. */
function addDecking(
  inputs: number[],
  { hand, rules, counts, seat, turn }: Position,
  guess: Guess,
  guesses: Guesses,
): void {
  if (!rules.decking) {
    for (let input = 0; input < 17; input++) inputs.push(0);
    return;
  }
  const size = counts[seat] as number;
  const shaped = hand.filter((card) => card !== WHOT);
  const numbers = new Set(shaped.map((card) => card.number));
  const plays = numbers.size + size - shaped.length;
  const partners = guesses.kinds.filter((card) => numbers.has(card.number)).length;
  inputs.push(1, +(counts.length > 2), +(turn === seat));
  addSize(inputs, plays);
  inputs.push(Math.min(size - plays, 8) / 3, partners / Math.max(1, guesses.unseen));
  addSize(inputs, guess.count);
}

function addPicks(inputs: number[], { hand, rules, debt }: Position, guess: Guess): void {
  const owed = Math.min(debt, 8) / 4;
  const armed = +hand.includes(WHOT);
  if (rules.whot_blocks) inputs.push(1, armed, guess.whot, owed, owed * armed, owed * guess.whot);
  else inputs.push(0, 0, 0, 0, 0, 0);
  inputs.push(+!rules.pick_three, rules.pick_three ? 0 : guess.five);
}
