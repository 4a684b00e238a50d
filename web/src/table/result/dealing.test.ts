import { expect, test } from "vitest";
import type { Match, MemberView, TableView } from "../../net/messages";
import { dealer } from "./Actions";

const WON: Match = { champions: [1] };
const OUT: Match = { standings: [{ member: 1, out: true }] };

test.each<[string, Match, Partial<MemberView>, MemberView["presence"], string | null]>([
  ["a player between rounds", {}, {}, "here", null],
  ["a guest on the podium", WON, {}, "here", "Ada"],
  ["a guest on the podium, with the host away", WON, {}, "away", null],
  ["someone who only watches", {}, { watch: true, watching: true }, "here", "players"],
  ["someone with no seat in the next round", {}, { watching: true }, "here", "players"],
  ["someone who is knocked out", OUT, { watching: true }, "here", null],
])("%s", (_, match, guest, presence, awaited) => {
  const members = [
    { id: 0, name: "Ada", presence },
    { id: 1, ...guest },
  ];
  const table = { host: 0, members, match } as TableView;
  const who = dealer(table, 1);
  expect(typeof who === "object" ? (who?.name ?? null) : who).toBe(awaited);
  expect(dealer(table, 0)).toBeNull();
});
