import { afterEach, expect, test } from "vitest";
import { chooseLanguage } from "../../locales";
import type { Standing, TableView } from "../../net/messages";
import { lineup, noScore, scored } from "../../solo/match";
import type { MatchKind } from "../options/matches";
import { halves } from "./canvas";
import { describe, summaryOf } from "./summary";

const NAMES = ["Ada", "Bola", "Chidi", "Dayo", "Efe"];
const DAY = new Date(2027, 0, 2);

/** Each round is the scores of those still in, and the lowest wins it. */
function played(match: MatchKind, target: number, rounds: number[][]): TableView {
  const ids = (rounds[0] ?? []).map((_, id) => id);
  const score = rounds.reduce((before, scores) => {
    const winners = scores.flatMap((one, seat) => (one === Math.min(...scores) ? seat : []));
    return scored(before, { match, target }, lineup(before), { scores, winners }, "seed");
  }, noScore(ids));
  const members = ids.map((id) => ({ id, name: NAMES[id], presence: "here" }));
  return {
    settings: { game: "whot", match, target },
    members,
    seats: ids,
    match: score,
  } as unknown as TableView;
}

function amended(table: TableView, member: number, change: Partial<Standing>): TableView {
  Object.assign(table.match.standings?.[member] ?? {}, change);
  return table;
}

const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "");
const told = (table: TableView) => summaryOf(table, DAY).moments.map(({ text }) => plain(text));
const said = (table: TableView) => plain(describe(summaryOf(table, DAY)));
const times = (count: number, round: number[]): number[][] => Array(count).fill(round);

const ADA = [0, 9];
const BOLA = [9, 0];

afterEach(() => chooseLanguage("en"));

// biome-ignore format: a case to a line
test.each<[string, TableView, string[]]>([
  ["one plain round", played("wins", 1, [ADA]), ["Ada won round 1."]],
  ["a sweep, which is not also a streak", played("wins", 3, times(3, ADA)), ["Ada won all 3 rounds."]],
  ["a comeback", played("wins", 3, [BOLA, BOLA, ADA, ADA, ADA]), ["Ada climbed from last place after round 3.", "Ada won 3 rounds in a row."]],
  ["level is not last", played("wins", 3, [[9, 0, 9], [9, 0, 9], ...times(3, [0, 9, 9])]), ["Ada won 3 rounds in a row."]],
  ["a comeback on points", played("points", 50, [BOLA, [9, 8], [0, 60]]), ["Ada climbed from last place after round 2.", "Bola won round 2 by one point."]],
  ["no comeback to a shared lead", played("tally", 3, [BOLA, BOLA, ADA, ADA]), ["Ada won 2 rounds in a row."]],
  ["the closest round and the heaviest hand", played("tally", 3, [[0, 3, 30], [2, 0, 41], [0, 25, 9]]), ["Bola won round 2 by 2 points.", "Chidi took 41 points in round 2."]],
  ["the lowest hand, where hands are counted", played("tally", 3, [[4, 12], [15, -1]]), ["Bola won round 2 with a score of -1."]],
  ["a shared round", played("tally", 3, [[7, 7, 12]]), ["Ada & Bola shared round 1."]],
  ["a round that everyone shared", played("tally", 3, [[7, 7, 7]]), ["Ada, Bola & Chidi won round 1."]],
  ["a knockout", played("knockout", 3, [[9, 0, 30], ADA]), ["Bola went out on 9 in round 2."]],
  ["a leaver is not blamed for their bot's hand", amended(played("tally", 3, [[0, 50]]), 1, { stopped: "left" }), ["Ada won round 1."]],
])("moments: %s", (_, table, moments) => {
  expect(told(table)).toEqual(moments);
});

test("a handicap hides the earlier totals, so no comeback is claimed", () => {
  const table = amended(played("points", 50, [BOLA, BOLA, [0, 60]]), 1, { handicap: 18, points: 78 });
  expect(told(table)).toEqual(["Bola took 60 points in round 3.", "Bola won 2 rounds in a row."]);
  expect(said(table)).toContain("2. Bola (18 added): 78");
});

test("rounds that are no longer listed make neither a sweep nor a comeback", () => {
  expect(told(played("tally", 3, [BOLA, ...times(50, ADA)]))).toEqual(["Ada won 50 rounds in a row."]);
  const alwaysAhead = played("tally", 3, [...times(30, ADA), ...times(10, BOLA), ...times(40, ADA)]);
  expect(told(alwaysAhead)).toEqual(["Ada won 40 rounds in a row."]);
  expect(told(played("tally", 3, times(60, ADA)))).toEqual(["Ada won all 60 rounds."]);
});

test("the text alternative says all that the picture does", () => {
  expect(said(played("points", 25, [[0, 26, 9]]))).toMatch(
    /^Cardnight, Whot, Points to 25, .*2027\. Ada wins the match! After one round\. Points, lowest wins: 1\. Ada: 0; 2\. Chidi: 9; 3\. Bola: 26\. Ouch! Bola took 26 points in round 1\.$/,
  );
});

test.each([
  [played("tally", 3, [ADA]), "Ada leads the night."],
  [played("wins", 3, [ADA, BOLA]), "Bola & Ada share the lead."],
  [played("points", 9, [[3, 3, 9]]), "Ada & Bola win the match together!"],
  [played("knockout", 3, [[0, 1, 2, 3, 9]]), "4 players are still in."],
  [
    played("knockout", 3, [[0, 5, 9], ADA]),
    "1. Ada: Last one in; 2. Bola: Out in round 2; 3. Chidi: Out in round 1.",
  ],
])("case %# claims no more than has been won", (table, words) => {
  expect(said(table)).toContain(words);
});

test("someone who won a round and went home is in the night's recap, and one who won none is not", () => {
  const table = played("tally", 3, times(2, [0, 9, 40, 9]));
  const members = table.members.map((one) => (one.id % 2 ? one : { ...one, presence: "gone" as const }));
  const words = said({ ...table, members, seats: [1, 3] });
  expect(words).toContain("1. Ada (left): 2");
  expect(words).not.toContain("Chidi");
});

test("it is told in Pidgin too", async () => {
  await chooseLanguage("pcm");
  expect(said(played("wins", 1, [[0, 26]]))).toMatch(/Ada don win di match!.* Bola chop 26 points/);
});

test("a headline breaks between names, and never within one", () => {
  const long = "\u2068Oluwaseun Adebayo Okonjo\u2069";
  expect(halves(`${long} & \u2068Ada\u2069`)).toEqual([long, "& \u2068Ada\u2069"]);
  expect(halves(long)).toEqual([long]);
});
