import { expect, test } from "vitest";
import type { GameEvent } from "../../net/messages";
import { type Entry, logged } from "../../table/log/entries";
import { telling } from ".";

const AUDIENCE = { seat: 0, names: ["Ada", "Tunde", "Ngozi"] };
const logOf = (...moves: GameEvent[][]) =>
  moves.reduce<Entry[]>((log, events) => logged(log, events, telling, AUDIENCE), []);
const texts = (log: Entry[]) => log.map((entry) => entry.text);

test("slots are named from the listener's side", () => {
  const log = logOf(
    [{ kind: "swap", seat: 1, source: "0.3", target: "1.0" }],
    [{ kind: "snap", seat: 0, source: "2.1", card: "QS" }],
  );
  expect(texts(log)).toEqual([
    "Tunde swapped your card 4 with their card 1.",
    "You snapped Ngozi’s card 2: the Queen of spades.",
  ]);
});

test.each(["look", "draw", "take", "miss"])("a face seen in a %s is not kept", (kind) => {
  const log = logOf([{ kind, seat: 0, source: "0.1", card: "KH" }]);
  expect(log).toHaveLength(1);
  expect(JSON.stringify(log)).not.toMatch(/KH|King|hearts/);
});

test.each([{ kind: "take", seat: 2, card: "KH" }, { kind: "reshuffle" }])(
  "a discard loses its name when it is hidden again by a $kind",
  (event) => {
    const discard = [{ kind: "discard", seat: 1, source: "1.2", card: "KH" }];
    expect(texts(logOf(discard))).toEqual(["Tunde replaced their card 3, discarding the King of hearts."]);
    expect(logOf(discard, [event])[0]?.text).toBe("Tunde replaced their card 3, discarding a card.");
    expect(JSON.stringify(logOf(discard, [event]))).not.toMatch(/KH|King/);
  },
);

test("the log keeps thirty lines, and a deal clears it", () => {
  const draws = Array(40).fill([{ kind: "draw", seat: 1 }]);
  expect(logOf(...draws)).toHaveLength(30);
  expect(texts(logOf(...draws, [{ kind: "deal" }, { kind: "deal" }]))).toEqual(["The cards are dealt."]);
});
