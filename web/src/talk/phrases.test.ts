import { expect, test } from "vitest";
import { phrasesOf, wordsOf } from "./phrases";

test.each(["whot", "cambio"])("every reaction of %s has words, and a key that the server accepts", (game) => {
  expect(phrasesOf(game)).toHaveLength(12);
  for (const text of phrasesOf(game)) {
    expect(text).toMatch(/^[\w:.]{1,40}$/);
    expect(wordsOf({ text, reaction: true })).toMatch(/[!?…]$/);
  }
});

test.each(["nonsense", "talk:title", "talk:banter", "constructor"])(
  "the reaction %s shows nothing",
  (text) => {
    expect(wordsOf({ text, reaction: true })).toBeNull();
  },
);

test("a typed line is never looked up", () => {
  expect(wordsOf({ text: "whotTalk:pickTwo", reaction: false })).toBe("whotTalk:pickTwo");
});
