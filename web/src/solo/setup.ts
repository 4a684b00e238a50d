import { DEFAULT_LEVEL } from "../games/whot/engine/bots/bot";
import { type Rules, readRules } from "../games/whot/engine/rules/options";
import type { Settings } from "../net/messages";

export const BOT_NAMES = ["Tortoise", "Parrot", "Leopard", "Hare", "Hornbill"];

/** What the player chooses on the home screen. */
export interface Setup {
  settings: Required<Settings> & { rules: Rules };
  /** Each bot's level. */
  bots: string[];
}

export const FIRST_SETUP: Setup = {
  settings: {
    game: "whot",
    rules: readRules(),
    match: "tally",
    target: 3,
    turn_seconds: 0,
    untimed: false,
    speed: "normal",
  },
  bots: [DEFAULT_LEVEL],
};

export function withBots(setup: Setup, count: number): Setup {
  return { ...setup, bots: Array.from({ length: count }, (_, bot) => setup.bots[bot] ?? chosenLevel(setup)) };
}

/** The home screen gives every bot the same level. */
export function chosenLevel({ bots }: Setup): string {
  return bots[0] ?? DEFAULT_LEVEL;
}

export function withLevel(setup: Setup, level: string): Setup {
  return { ...setup, bots: setup.bots.map(() => level) };
}

export function withRules(setup: Setup, rules: Record<string, unknown>): Setup {
  return { ...setup, settings: { ...setup.settings, rules: readRules(rules) } };
}

export function withSpeed(setup: Setup, speed: Setup["settings"]["speed"]): Setup {
  return { ...setup, settings: { ...setup.settings, speed } };
}
