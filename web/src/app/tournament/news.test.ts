import { expect, test } from "vitest";
import type { Plan, Progress, RoundResult, StageTable, TournamentView } from "../../net/messages";
import { headlineOf, situation } from "./news";

const plan = { stages: 2, table_size: 2 } as Required<Plan>;
const members = ["Ada", "Bola", "Chidi", "Dayo", "Efe"].map((name, id) => ({
  id,
  name,
  role: "player" as const,
}));

function table(number: number, ids: number[], places?: number[]): StageTable {
  const lines = ids.map((member, seat) => ({ member, place: places?.[seat] }));
  return { code: String(number), stage: 1, number, status: places ? "over" : "playing", lines };
}

function told(you: number, progress: Partial<Progress>, ...tables: StageTable[]) {
  const view = { members, tables, progress: { stage: 1, ...progress } } as TournamentView;
  return situation({ view, plan, me: members[you] }).replace(/[\u2068\u2069]/g, "");
}

const FIRST = table(1, [0, 1], [1, 0]);

test("someone who has finished is told who is still playing", () => {
  expect(told(0, { status: "playing" }, FIRST, table(2, [2, 3]))).toBe(
    "Stage 1 of 2 is under way. Still playing: Table 2 (Chidi & Dayo).",
  );
});

test("a forfeit is explained, and so is a wait for the next stage", () => {
  expect(told(1, { status: "between", seating: [[0, 2]] }, FIRST)).toBe(
    "You forfeited your last table. Stage 2 of 2 is next.",
  );
  expect(told(4, { status: "playing" }, table(2, [2, 3]))).toContain("You play from the next stage.");
  expect(told(4, { status: "playing" })).toBe("Taking everyone to their tables…");
});

test("a break names your next table, or the finalists", () => {
  const seating = [
    [1, 2],
    [0, 3],
  ];
  expect(told(0, { status: "between", seating })).toBe("Stage 2 of 2 is next. You are at table 2.");
  const last = { status: "between" as const, stage: 2, seating: seating.slice(1) };
  expect(told(0, last)).toBe("You are in the final, with Dayo!");
  expect(told(1, last)).toBe("The final is next: Ada & Dayo.");
});

test("a table's last result is headed by who won the table, who may have lost that round", () => {
  const facts = { view: { members } as TournamentView, plan, me: members[1] };
  const round = { number: 2, winners: [1] } as RoundResult;
  expect(headlineOf(facts, table(1, [0, 1]), round)).toEqual({ winners: [1], text: "You win round 2!" });
  expect(headlineOf(facts, table(1, [0, 1], [1, 2]), round)).toEqual({
    winners: [0],
    text: "\u2068Ada\u2069 wins the table!",
  });
});
