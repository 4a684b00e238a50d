import { expect, test } from "vitest";
import { revealBeats, revealMs } from "./reveal";
import type { CambioRound } from "./round";
import { stakeOf } from "./stakes";

/** Seat 0 has called with a 4 and a gap, against a 9. */
const over = (scores: number[], winners: number[]) =>
  ({
    view: { caller: 0, hands: [[{ card: "4S", worth: 4 }, null], [{ card: "9S", worth: 9 }]] },
    outcome: { scores, winners },
  }) as CambioRound;

test("the stakes are what the caller's score has beyond the hand", () => {
  const stake = ({ view, outcome }: CambioRound) => stakeOf(view, outcome);
  expect(stake(over([4, 9], [0]))).toBeNull();
  expect(stake(over([0, 9], [0]))).toMatchObject({ seat: 0, won: true, total: 4, score: 0 });
  expect(stake(over([14, 9], [1]))).toEqual({ seat: 0, won: false, total: 4, score: 14, fine: 10 });
});

test("the stakes take a beat after the last card, which leaves the hand's total alone, and the result waits", () => {
  const [plain, staked] = [over([4, 9], [0]), over([0, 9], [0])];
  expect(revealBeats(staked).slice(0, -1)).toEqual(revealBeats(plain));
  expect(revealBeats(staked).at(-1)).toMatchObject({ seat: 0, place: null, worth: 0 });
  const lingers = (round: CambioRound) => revealMs(round) - (revealBeats(round).at(-1)?.at ?? 0);
  expect(lingers(staked)).toBeGreaterThan(lingers(plain));
});
