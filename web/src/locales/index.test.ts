import { afterEach, expect, test } from "vitest";
import { bestLanguage, chooseLanguage, refusalText } from ".";
import { currentLanguage, loadWords, t } from "./index";

afterEach(() => chooseLanguage("en"));

test.each([
  [["fr", "pcm-NG", "en"], "pcm"],
  [["EN-ng", "pcm"], "en"],
  [["yo", "constructor"], "en"],
  [[], "en"],
])("a browser that wants %j gets %s", (wanted, language) => {
  expect(bestLanguage(wanted)).toBe(language);
});

test("a line follows its values and the language", async () => {
  const counts = () => [1, 2].map((count) => t("whot:cards", { count }));
  expect(counts()).toEqual(["1 card", "2 cards"]);
  await chooseLanguage("pcm");
  expect(counts()).toEqual(["1 card", "2 card"]);
});

test("a refusal is worded by the screen, then by the shared catalogue, then by the server", async () => {
  await chooseLanguage("pcm");
  const words = (code: string) => refusalText({ code, reason: "From the server." }, "whot");
  expect(words("not-your-turn")).toBe("No be your turn");
  expect(words("host-only")).toBe("Na only host fit do dat one.");
  expect(words("never-heard-of")).toBe("From the server.");
});

test("a value is put in as it is, and never read as a placeholder", () => {
  expect(t("lobby:join.hosted", { host: "{{game}} $& <b>", game: "Whot" })).toBe(
    "{{game}} $& <b> invites you to Whot",
  );
});

test("the last language chosen wins, however its words arrive", async () => {
  await Promise.all([chooseLanguage("pcm"), chooseLanguage("en")]);
  expect(currentLanguage()).toBe("en");
});

test("words with no translation are read in English, and those fetched during a change come in both", async () => {
  const file = (line: string) => async () => ({ snap: { call: line } });
  const changing = chooseLanguage("pcm");
  await loadWords({ "./words.ts": file("Snap!") });
  await changing;
  expect([currentLanguage(), t("snap:call")]).toEqual(["pcm", "Snap!"]);
});
