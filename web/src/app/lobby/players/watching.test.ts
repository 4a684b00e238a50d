import { expect, test } from "vitest";
import type { TableView } from "../../../net/messages";
import { waitOf } from "./WatchingNote";

test("a watcher is offered a bot's seat, but not that of someone who is out of a knockout", () => {
  const member = (id: number) => ({ id, bot: null, presence: "here", watching: id > 2, watch: id === 6 });
  const members = [0, 1, 2, 3, 4, 5, 6].map(member);
  const table = { status: "playing", seats: [0, 1, 2], members } as unknown as TableView;
  expect(waitOf(table, 6, true)).toBe("noSeat");
  Object.assign(members[5] ?? {}, { bot: "easy" });
  expect(waitOf(table, 6, true)).toBe("seatFree");
});
