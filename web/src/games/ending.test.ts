import { expect, test } from "vitest";
import type { RoundView } from "../net/messages";
import { ending as cambio } from "./cambio/table/narration";
import { ending as whot } from "./whot/table/narration";

const ADA = { seat: 0, names: ["Ada", "Bola"] };
const over = (view: object, scores: number[] = [], winners: number[] = []) =>
  ({ view, outcome: { scores, winners } }) as RoundView;

test.each([
  [[2, 7], "The market ran out, so the lowest hand wins."],
  [[3, 0], null],
])("Whot ends with hands of %j", (counts, words) => {
  expect(whot(over({ counts }), ADA, [])).toBe(words);
});

test.each([
  [0, true, [3, 9], [0], "You called Cambio."],
  [1, true, [3, 9], [0], "Bola called Cambio, but the lowest hand wins."],
  [1, true, [5, 5], [0, 1], "Bola called Cambio."],
  [0, true, [5, 5], [1], "You called Cambio and tied on 5. The caller loses a tie."],
  [0, false, [0, 5], [0], "You ran out of cards, which ends the round."],
  [1, false, [0, 0], [0], "Bola ran out of cards, which counts as calling. The caller loses a tie."],
])("Cambio's ending %#", (caller, called, scores, winners, words) => {
  const events = [...(called ? [] : [{ kind: "snap" }]), { kind: "cambio", seat: caller }];
  expect(cambio(over({ caller }, scores, winners), ADA, [{ step: 9, events }])).toBe(words);
});

test.each([
  [0, [5, 5], [5, 5], [0], "You called Cambio and tied on 5. The caller wins a tie."],
  [0, [4, 9], [0, 9], [0], "You called Cambio. Your call won, so your 4 scores 0."],
  [0, [-1, 9], [-1, 9], [0], "You called Cambio."],
  [1, [3, 9], [3, 19], [0], "Bola called Cambio, but the lowest hand wins. Bola’s call lost: 9 + 10 = 19."],
  [
    0,
    [5, 5],
    [15, 5],
    [1],
    "You called Cambio and tied on 5. The caller loses a tie. Your call lost: 5 + 10 = 15.",
  ],
  [0, [5, 5], [0, 5], [0, 1], "You called Cambio. Your call won, so your 5 scores 0."],
  [
    1,
    [5, 5],
    [5, 0],
    [1],
    "Bola called Cambio and tied on 5. The caller wins a tie. Bola’s call won, so 5 scores 0.",
  ],
])(
  "Cambio's ending goes by the hands, and then tells the stakes %#",
  (caller, totals, scores, winners, words) => {
    const hands = totals.map((worth) => [null, { worth }]);
    expect(cambio(over({ caller, hands }, scores, winners), ADA, [])).toBe(words);
  },
);
