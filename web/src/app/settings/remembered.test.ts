import { expect, test } from "vitest";
import { rememberedSettings, rememberSettings } from "./remembered";

test("each game keeps its own settings", () => {
  const whot = { game: "whot", rules: { preset: "naija", hand: 3 }, match: "wins", target: 5 } as const;
  rememberSettings(whot);
  rememberSettings({ game: "cambio", untimed: true });
  expect(rememberedSettings("whot")).toEqual({ ...whot, turn_seconds: 0, untimed: false, speed: "normal" });
  expect(rememberedSettings("cambio")).toMatchObject({ rules: {}, match: "tally", untimed: true });
});

test("what the server would refuse is dropped, and the rest is kept", () => {
  const rules = { preset: "gone", hand: 99, constructor: 1, whots: 2 };
  rememberSettings({ game: "whot", rules, match: "league", target: -1, turn_seconds: 7 });
  expect(rememberedSettings("whot")).toEqual({
    game: "whot",
    rules: { whots: 2 },
    match: "tally",
    turn_seconds: 0,
    untimed: false,
    speed: "normal",
  });
});
