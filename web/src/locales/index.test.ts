import { afterEach, expect, test } from "vitest";
import { t } from "../games/whot/text";
import { refusalText } from ".";
import { bestLanguage, chooseLanguage } from "./language";

afterEach(() => chooseLanguage("en"));

test.each([
  [["fr", "pcm-NG", "en"], "pcm"],
  [["EN-ng", "pcm"], "en"],
  [["yo", "constructor"], "en"],
  [[], "en"],
])("a browser that wants %j gets %s", (wanted, language) => {
  expect(bestLanguage(wanted)).toBe(language);
});

test("a cached line follows its values and the language", () => {
  const counts = () => [1, 2].map((count) => t("whot:cards", { count }));
  expect(counts()).toEqual(["1 card", "2 cards"]);
  chooseLanguage("pcm");
  expect(counts()).toEqual(["1 card", "2 card"]);
});

test("a refusal is worded by the screen, then by the shared catalogue, then by the server", () => {
  chooseLanguage("pcm");
  const words = (code: string) => refusalText({ code, reason: "From the server." }, "whot");
  expect(words("not-your-turn")).toBe("No be your turn");
  expect(words("host-only")).toBe("Na only host fit do dat one.");
  expect(words("never-heard-of")).toBe("From the server.");
});
