import type { Random } from "../src/games/whot/engine/bots/bot";
import { anyOf } from "../src/games/whot/engine/bots/easy";
import type { Card } from "../src/games/whot/engine/rules/cards";
import { dealProblem, fullDeck } from "../src/games/whot/engine/rules/deal";
import { callOf } from "../src/games/whot/engine/rules/effects";
import { type Rules, readRules } from "../src/games/whot/engine/rules/options";
import type { State } from "../src/games/whot/engine/rules/state";
import { whot } from "../src/net/games.json";

const CLASSIC = readRules();
const NAIJA = readRules({ preset: "naija" });
const PARTY = readRules({ preset: "party" });
const LARGER = [3, 3, 4, 4, 4, 4, 5, 6];

interface Table {
  rules: Rules;
  players: number;
}

/** Mostly the presets, with some of every house rule. A larger table gives more examples in a round. */
export function anyTable(random: Random): Table {
  const kind = random();
  const players = random() < 0.8 ? 2 : anyOf(LARGER, random);
  const rules = kind < 0.6 ? CLASSIC : kind < 0.74 ? NAIJA : kind < 0.86 ? PARTY : anyRules(random);
  return dealProblem(rules, players) ? anyTable(random) : { rules, players };
}

function anyRules(random: Random): Rules {
  const options = Object.entries<unknown[]>(whot.options);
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
