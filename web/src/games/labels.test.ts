import { expect, test } from "vitest";
import { games } from "../app/games";
import { optionLabel, presetLabel, valueLabel } from "../table/options/rules";

test.each(Object.values(games))("all that $name declares has words", (game) => {
  for (const preset of Object.keys(game.presets))
    expect(presetLabel(game, preset).about, preset).not.toBe("");
  for (const [option, values] of Object.entries(game.options)) {
    expect(optionLabel(game, option).about, option).not.toBe("");
    for (const value of values.filter((one) => typeof one !== "number")) {
      expect(valueLabel(game, option, value), option).not.toBe(String(value));
    }
  }
});
