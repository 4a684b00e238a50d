import { expect, test } from "vitest";
import type { Correction, Entrant, StageTable, TournamentView } from "./messages";
import { merged } from "./tournament";

const member = (id: number, points = 0): Entrant => ({ id, name: `Guest ${id}`, role: "player", points });
const table = (code: string, rounds = 0): StageTable => ({
  code,
  stage: 1,
  number: 1,
  status: "playing",
  lines: [],
  rounds,
});
const correction = (reason: string): Correction => ({ table: "A", by: "Ada", before: [], after: [], reason });

const VIEW: TournamentView = {
  code: "MFCDM6",
  plan: { settings: { game: "whot" } },
  progress: { status: "playing", stage: 1, door: "late", organiser: 0, ends_at: 5 },
  members: [member(0), member(1), member(2)],
  tables: [table("A"), table("B")],
  corrections: [correction("first")],
};

test("what an update leaves out stays the very same, so nothing that depends on it runs again", () => {
  const after = merged(VIEW, { type: "update", now: 0, ack: "a" });
  for (const part of Object.keys(VIEW) as (keyof TournamentView)[]) expect(after[part]).toBe(VIEW[part]);
});

test("an update changes, adds and drops in place", () => {
  const progress = { status: "between", stage: 1, door: "late", organiser: 0 } as const;
  const news = { members: [member(3), member(0, 120)], dropped: [1], tables: [table("A", 1)] };
  expect(
    merged(VIEW, { type: "update", now: 0, progress, corrections: [correction("second")], ...news }),
  ).toEqual({
    ...VIEW,
    progress,
    members: [member(0, 120), member(2), member(3)],
    tables: [table("A", 1), table("B")],
    corrections: [correction("first"), correction("second")],
  });
});
