import type { Settings } from "../../net/messages";
import { rulesSummary } from "../../table/options/labels";
import { matchSummary } from "../../table/options/matches";
import { gameOptions } from "../games";
import { t } from "../text";

/** Settings in a line: "Naija, 2 changes · First to 3 wins · 30 s a turn". */
export function choicesText(settings: Settings): string {
  const { game, rules = {}, turn_seconds: seconds, untimed } = settings;
  const options = gameOptions[game];
  const choices = [
    options && rulesSummary(options, rules),
    matchSummary(settings),
    seconds && t("lobby:clocks.summary", { seconds }),
    untimed && t("lobby:clocks.untimed"),
  ];
  return choices.filter(Boolean).join(" · ");
}
