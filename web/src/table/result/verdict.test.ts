import { expect, test } from "vitest";
import type { Settings, Standing, TableView } from "../../net/messages";
import { standings } from "./standings";
import { endsAt, handicaps, verdict } from "./verdict";

type Score = Omit<Standing, "member">;

function table(match: Settings["match"], target: number, scores: Score[], champions: number[] = []) {
  const seats = scores.map((_, id) => id);
  const knocked_out = seats.filter((id) => scores[id]?.out);
  const round = { number: 1, members: seats, scores: seats.map(() => 9), winners: [0], knocked_out };
  return {
    settings: { game: "whot", match, target },
    members: seats.map((id) => ({ id, name: "ABCD"[id], presence: "here" })),
    seats,
    match: { standings: scores.map((score, member) => ({ member, ...score })), rounds: [round], champions },
  } as TableView;
}

const OUT = { out: true };

test.each([
  [table("wins", 3, [{ wins: 1 }, { wins: 2 }]), "B needs one more win."],
  [table("wins", 3, [{ wins: 1 }, { wins: 1 }, { wins: 1 }]), "A, B & C each need 2 more wins."],
  [table("wins", 3, [{ wins: 3 }, { wins: 3 }]), "A & B are level on 3 wins"],
  [table("wins", 3, [{ wins: 4 }, { wins: 3 }], [0]), "Others reached 3 too"],
  [table("wins", 3, [{ wins: 4 }, { wins: 1 }], [0]), "First to 3 wins."],
  [table("wins", 1, [{ wins: 1 }, { wins: 1, stopped: "left" }], [0]), "most wins of those who finished"],
  [
    table("points", 100, [{ points: 57 }, { points: 49, stopped: "sat-out" }, { points: 104 }], [0]),
    "57 is the lowest total of those who finished.",
  ],
  [table("points", 100, [{ points: 4 }, { points: 84 }]), "16 short of the limit of 100."],
  [
    table("points", 5, [{ points: 7 }, { points: 7, wins: 1 }], [1]),
    "Level with A on 7, but won more rounds.",
  ],
  [table("points", 5, [{ points: 7 }, { points: 7 }], [0, 1]), "the match is shared"],
  [table("knockout", 3, [{}, {}, OUT]), "C is knocked out on 9. That leaves 2."],
  [table("knockout", 3, [{}, {}, OUT, OUT]), "C & D tied for the highest score"],
  [table("knockout", 3, [{}, {}]), "Nobody is knocked out"],
])("case %# says how the match stands", (view, words) => {
  expect(verdict(view)?.replace(/[\u2068\u2069]/g, "")).toContain(words);
});

test("a leaver who goes out with a low hand did not tie for the highest", () => {
  const view = table("knockout", 3, [{}, {}, OUT, { out: true, stopped: "left" }]);
  Object.assign(view.match.rounds?.[0] ?? {}, { scores: [0, 5, 9, 1] });
  expect(verdict(view)).toMatch(/^.C. is knocked out on 9/);
});

test.each<[Settings["match"], Score[], boolean]>([
  ["wins", [{ wins: 2 }, { wins: 1 }], true],
  ["wins", [{ wins: 2 }, { wins: 2 }], false],
  ["wins", [{ wins: 1 }, { wins: 2, stopped: "sat-out" }], false],
  ["points", [{ points: 1 }, { points: 2, stopped: "left" }], true],
  ["points", [{ points: 1 }, { points: 1 }], false],
])("case %# says whether a target of 2 would end the match", (kind, scores, ends) => {
  expect(endsAt(table(kind, 5, scores), 2)).toBe(ends);
});

test("players who are level share a place", () => {
  const lines = standings(table("points", 50, [{ points: 60 }, { points: 9 }, { points: 9 }], [1, 2]));
  expect(lines.map(({ member, place }) => `${place} ${member.name}`)).toEqual(["1 B", "1 C", "3 A"]);
});

test("a latecomer's starting total is told, where points count", () => {
  const scores = [{ points: 80 }, { points: 104, handicap: 71 }];
  expect(handicaps(table("points", 200, scores), "new")).toMatch(/^.B. has 71 added /);
  expect(handicaps(table("wins", 3, scores), "ever")).toBe("");
});

test("a finished match reads the same whoever has left since", () => {
  const scores = [3, 1, 2].map((place) => ({ place, points: place * 10 }));
  const before = table("points", 30, scores, [1]);
  const members = before.members.map((member) => ({ ...member, presence: "gone" as const }));
  const read = (view: TableView) => [
    verdict(view),
    standings(view).map((one) => [one.member.id, one.stopped]),
  ];
  expect(read({ ...before, members, seats: [] })).toEqual(read(before));
  expect(standings(before).map(({ member }) => member.name)).toEqual(["B", "C", "A"]);
});
