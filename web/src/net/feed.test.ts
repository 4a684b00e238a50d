import { afterEach, expect, test, vi } from "vitest";
import { type Moment, Publisher } from "./feed";

class Table extends Publisher<Moment> {
  override publish(...update) {
    super.publish(...update);
  }
}

const at = (step: number, comeback?: Moment["comeback"]) => ({ round: { step }, comeback });
const PLAY = [{ kind: "play" }];

afterEach(() => vi.useRealTimers());

test("readers hear an update while the old snapshot is still the one drawn, whoever came first", () => {
  const table = new Table(at(1));
  const order: string[] = [];
  table.subscribe(() => order.push(`draw ${table.snapshot().round.step}`));
  table.listen(({ snapshot }) =>
    order.push(`hear ${snapshot.round.step} over ${table.snapshot().round.step}`),
  );
  table.publish(at(2), PLAY);
  expect(order).toEqual(["hear 2 over 1", "draw 2"]);
});

test.each([
  ["a move", 2, PLAY, true],
  ["a line of chat", 1, [], true],
  ["a reconnect after moves", 5, [], false],
  ["a step back in a replay", 0, [], false],
])("whether %s follows on", (_, step, events, follows) => {
  const [table, hear] = [new Table(at(1)), vi.fn()];
  table.listen(hear);
  table.publish(at(step), events);
  expect(hear.mock.lastCall[0]).toMatchObject({ before: at(1), events, follows });
});

test("a screen that mounts just after a deal is told of it, and a late one is not", () => {
  vi.useFakeTimers();
  const table = new Table({ round: null });
  table.publish(at(1), PLAY);
  table.publish({ ...table.snapshot() });
  expect(table.catchUp().events).toEqual(PLAY);
  vi.advanceTimersByTime(3000);
  expect(table.catchUp().events).toEqual([]);
});

test("each reader is told of a comeback once, however often it mounts", () => {
  const [table, story, hear] = [new Table(at(1)), { moves: [], seen: 1 }, vi.fn()];
  const stop = table.listen(hear, "log");
  table.publish(at(4, story));
  table.publish(at(5, story), PLAY);
  stop();
  expect(hear.mock.calls.map(([{ comeback }]) => comeback)).toEqual([story, undefined]);
  expect(table.catchUp("log").comeback).toBeUndefined();
  expect(table.catchUp("marks").comeback).toBe(story);
  table.listen(hear, "marks");
  expect(table.catchUp("marks").comeback).toBeUndefined();
});
