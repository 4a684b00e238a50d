import { stored } from "../../browser/storage";
import { t } from "../../locales";
import type { Settings } from "../../net/messages";
import { matchSummary } from "../../table/options/matches";
import { rulesSummary } from "../../table/options/rules";
import { chosenSpeed } from "../../table/pace/tempo";
import { games } from "../games";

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
  const { presets = {}, options = {} } = games[game] ?? {};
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
    speed: chosenSpeed.read() ?? "normal",
  };
}

/** Settings in a line: "Naija, 2 changes · First to 3 wins · 30 s a turn". */
export function choicesText(settings: Settings): string {
  const { game, rules = {}, turn_seconds: seconds, untimed, speed = "normal" } = settings;
  const options = games[game];
  const choices = [
    options && rulesSummary(options, rules),
    matchSummary(settings),
    seconds && t("lobby:clocks.summary", { seconds }),
    untimed && t("lobby:clocks.untimed"),
    speed !== "normal" && t(`pace:summary.${speed}`),
  ];
  return choices.filter(Boolean).join(" · ");
}
