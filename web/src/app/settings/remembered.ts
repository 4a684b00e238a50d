import type { Settings } from "../../net/messages";
import { stored } from "../../ui/storage";
import { gameOptions } from "../games";

type Choices = Record<string, Partial<Settings> | null>;

const choices = stored("browser", "settings", (value): value is Choices => typeof value === "object");

const MATCHES: Settings["match"][] = ["tally", "wins", "points", "knockout"];
const LARGEST_TARGET = 1000;
export const TURN_SECONDS = [0, 10, 15, 20, 30, 45, 60, 90, 120] as const;

export function rememberSettings(settings: Settings): void {
  choices.write({ ...choices.read(), [settings.game]: settings });
}

/** What this browser last chose as host of `game`, less anything that the server would now refuse. */
export function rememberedSettings(game: string): Settings {
  const { rules, match, target = 0, turn_seconds, untimed } = choices.read()?.[game] ?? {};
  const { presets = {}, options = {} } = gameOptions[game] ?? {};
  const allowed = new Map([...Object.entries(options), ["preset", Object.keys(presets)]]);
  return {
    game,
    rules: Object.fromEntries(
      Object.entries(rules ?? {}).filter(([name, value]) => allowed.get(name)?.includes(value)),
    ),
    match: MATCHES.find((kind) => kind === match) ?? "tally",
    target: Number.isInteger(target) && target >= 1 && target <= LARGEST_TARGET ? target : undefined,
    turn_seconds: TURN_SECONDS.find((seconds) => seconds === turn_seconds) ?? 0,
    untimed: untimed === true,
  };
}
