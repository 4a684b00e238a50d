import type { Random } from "../src/games/whot/engine/bots/bot";
import { anyOf } from "../src/games/whot/engine/bots/easy";
import type { Card } from "../src/games/whot/engine/rules/cards";
import { dealProblem, fullDeck } from "../src/games/whot/engine/rules/deal";
import { callOf } from "../src/games/whot/engine/rules/effects";
import { type Rules, readRules } from "../src/games/whot/engine/rules/options";
import type { State } from "../src/games/whot/engine/rules/state";
import { whot } from "../src/net/games.json";

export const CLASSIC = readRules();
export const PARTY = readRules({ preset: "party" });
const NAIJA = readRules({ preset: "naija" });
const PLAYERS = [2, 3, 3, 4, 4, 4, 5, 6];
const EXTRAS = ["decking", "whot_blocks", "pick_three", "star_eight", "semi_last_card"];

export interface Table {
  rules: Rules;
  players: number;
}

/** Mostly two players under `classic`, with some of every table and house rule but the extras. */
export function basicTable(random: Random): Table {
  const kind = random();
  if (kind < 0.7) return { rules: CLASSIC, players: 2 };
  if (kind < 0.8) return { rules: NAIJA, players: 2 };
  const players = anyOf(PLAYERS, random);
  if (kind < 0.92) return { rules: anyOf([CLASSIC, NAIJA], random), players };
  const rules = anyRules(random, EXTRAS);
  return dealProblem(rules, players) ? basicTable(random) : { rules, players };
}

/** Mostly `party`, with some of every table and house rule. */
export function extraTable(random: Random): Table {
  const players = random() < 0.6 ? 2 : anyOf(PLAYERS, random);
  const rules = random() < 0.7 ? PARTY : anyRules(random, []);
  return dealProblem(rules, players) ? extraTable(random) : { rules, players };
}

function anyRules(random: Random, except: string[]): Rules {
  const options = Object.entries<unknown[]>(whot.options).filter(([name]) => !except.includes(name));
  return readRules(Object.fromEntries(options.map(([name, values]) => [name, anyOf(values, random)])));
}

/** A deal without the provable shuffle, whose hashes would cost more than the round. */
export function quickDeal(rules: Rules, players: number, random: Random): State {
  const cards = fullDeck(rules);
  for (let place = cards.length - 1; place > 0; place--) {
    const other = Math.floor(random() * (place + 1));
    [cards[place], cards[other]] = [cards[other] as Card, cards[place] as Card];
  }
  const hands = Array.from({ length: players }, () => cards.splice(0, rules.hand));
  const pile = cards.splice(0, cards.findIndex((card) => !callOf(card, rules)) + 1 || cards.length);
  const turn = Math.floor(random() * players);
  const seed = `${random()}`;
  return {
    rules,
    seed,
    hands,
    pile,
    deck: cards,
    turn,
    reshuffles: 0,
    debt: 0,
    demand: null,
    announcing: null,
    outcome: null,
  };
}
