import { describe, expect, test } from "vitest";
import { rulesLinkIn } from "../../net/pasted";
import { playAlike } from "../../table/options/compare";
import { tidyName } from "../../table/options/kept";
import { games } from "../games";
import { readLink, writeLink } from "./link";

const HOME = "http://192.168.1.4:8420/cards/";
const LINK = `${HOME}#rules/whot/naija/hand=3/must-play=yes/name=Mama+Put/end`;
const SET = { name: "Mama Put", rules: { preset: "naija", hand: 3, must_play: true } };

const read = (text: string) => readLink(Object.values(games), rulesLinkIn(text) ?? "");

/** Seeded sets of every game, whose names are made of all that means something in a link. */
function* samples(count: number) {
  let seed = 13;
  const pick = <Item>(items: Item[]) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  const pieces = [..."/%+=#?&_*~()'.<\" aẸ́ق🃏／", "/end", "%2F", "%25", "name=", "#rules"];
  for (let n = 0; n < count; n++) {
    const game = pick(Object.values(games));
    const changed = Object.entries(game.options).filter(() => pick([0, 1, 2, 3]) <= n % 4);
    const overrides = Object.fromEntries(changed.map(([option, values]) => [option, pick(values)]));
    const name = tidyName(Array.from({ length: n % 9 }, () => pick(pieces)).join(""));
    const set = { name, rules: { preset: pick(Object.keys(game.presets)), ...overrides } };
    yield { game, set, link: `${HOME}#rules${writeLink(game, set)}` };
  }
}

test("a link gives back its game, its name and rules that play the same, however often it is escaped", () => {
  for (const { game, set, link } of samples(400)) {
    expect(link).toMatch(/#rules[A-Za-z\d/=+%.-]+$/);
    for (const sent of [link, encodeURI(link), encodeURIComponent(encodeURIComponent(link))]) {
      const reading = read(sent);
      expect([reading.game, reading.set?.name], sent).toEqual([game, set.name]);
      expect(playAlike(game, reading.set.rules, set.rules), sent).toBe(true);
    }
  }
});

test("a link that is cut short anywhere is refused", () => {
  for (const { link } of samples(60)) {
    for (let length = `${HOME}#rules`.length; length < link.length; length++) {
      expect(read(link.slice(0, length)).fault, link.slice(0, length)).toEqual({ kind: "cut" });
    }
  }
});

describe("what a released link means never changes", () => {
  test.each([
    ["whot", "/whot/naija/hand=3/must-play=yes/name=Mama+Put/end", SET],
    ["cambio", "/cambio/stakes/end", { name: "", rules: { preset: "stakes" } }],
    [
      "cambio",
      "/cambio/classic/black-king=minus-one/name=50%EF%BC%8F50/end",
      { name: "50/50", rules: { preset: "classic", black_king: "minus-one" } },
    ],
  ])("%s: %s", (game, link, set) => {
    expect(writeLink(games[game], set)).toBe(link);
    expect(read(`#rules${link}`).set).toEqual(set);
  });
});

test("a link starts from the nearest preset", () => {
  const rules = { ...games.whot.presets.party, preset: "classic", hand: 4 };
  expect(writeLink(games.whot, { name: "", rules })).toBe("/whot/party/hand=4/end");
  const far = "#rules/cambio/traditional/opening=nearest/call-stakes=yes/end";
  expect(read(far).set?.rules).toEqual({ preset: "stakes", king_ability: "all" });
});

test.each([
  `${LINK}.`,
  `${LINK}/`,
  `${LINK}come play`,
  `[25/12, 19:04] Ada: our rules (${LINK}), see /t/MFCDM6\r\n`,
  `*${LINK}*`,
  `<${LINK}>`,
  `${LINK}?utm_source=chat&fbclid=${"x".repeat(9000)}`,
  LINK.replace("#", "?fbclid=abc#"),
  LINK.replace("#", "%23"),
  LINK.replace(/=/g, "%3D"),
  LINK.replace("+", "%20"),
  LINK.replace("naija", "nai\u200bja"),
  LINK.replace("must-play=yes", "MUST_PLAY=True"),
  `https://example.org/out?u=${encodeURIComponent(LINK)}&h=1`,
])("%j survives", (text) => {
  expect(read(text).set).toEqual(SET);
});

test.each([
  ["/ludo/classic/end", { kind: "game", word: "ludo" }],
  ["/constructor/classic/end", { kind: "game", word: "constructor" }],
  ["/whot/end", { kind: "cut" }],
  ["/whot/stakes/end", { kind: "preset", word: "stakes" }],
  ["/whot/hand=3/end", { kind: "preset", word: "hand=3" }],
  ["/whot/naija/jokers=2/end", { kind: "option", word: "jokers" }],
  ["/whot/naija/preset=party/end", { kind: "option", word: "preset" }],
  ["/whot/naija/%E2%80%AE%E0%A4=1/end", { kind: "option", word: "\ufffd" }],
  ["/whot/naija/hand=9/end", { kind: "value", option: "hand", word: "9" }],
  ["/whot/naija/decking/end", { kind: "value", option: "decking", word: "" }],
  ["/whot/naija/must-play=no/must_play=yes/end", { kind: "repeated", option: "must_play" }],
  ["/whot/naija/name=A/name=B/end", { kind: "repeated", option: "name" }],
  [`/whot/naija/name=${"a".repeat(2000)}/end`, { kind: "long" }],
  [`/whot/naija/name=${"%E2%82%AC".repeat(2000)}/end`, { kind: "long" }],
  [`/whot/naija/name=%${"25".repeat(50_000)}/end`, { kind: "long" }],
])("%s is refused", (link, fault) => {
  expect(read(`#rules${link}`).fault).toEqual(fault);
});

test("a name is tidied as it is read", () => {
  const name = encodeURIComponent(`\u202e<i>${"x".repeat(99)}`);
  expect(read(`#rules/whot/naija/name=${name}/end`).set?.name).toBe(`<i>${"x".repeat(27)}`);
});
