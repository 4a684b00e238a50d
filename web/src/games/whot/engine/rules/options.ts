import { whot } from "../../../../net/games.json";
import type { Rules } from "../generated";
import { RefusalError } from "./moves";

export type { Rules };

const PRESETS = new Map<unknown, object>(Object.entries(whot.presets));
const OPTIONS = new Map<string, unknown[]>(Object.entries(whot.options));

/** An option that is left out takes its preset's value, so an old save outlives a new option. */
export function readRules({ preset = "classic", ...overrides }: Record<string, unknown> = {}): Rules {
  const base = PRESETS.get(preset);
  if (!base) throw new RefusalError("bad-rules", `Whot has no preset ${JSON.stringify(preset)}.`);
  for (const [name, value] of Object.entries(overrides)) {
    if (!OPTIONS.get(name)?.includes(value)) {
      throw new RefusalError("bad-rules", `\`${name}\` cannot be ${JSON.stringify(value)}.`);
    }
  }
  return { preset, ...base, ...overrides } as Rules;
}
