import { expect, it } from "vitest";
import { CATCH_UP_MS, type Flight, MOST_MOVES, Traffic } from "./traffic";

const play = (card: string) => [{ kind: "play", source: "1", target: "pile", card, delay: 0, ms: 1040 }];

it("hurries a flight when the next move comes, and starts that one as it lands", () => {
  const traffic = new Traffic();
  traffic.add(play("circle-3"));
  const journey = { currentTime: 520, playbackRate: 1 };
  (traffic.all()[0] as Flight).animations = [journey as Animation];
  traffic.add(play("circle-4"));
  expect(journey.playbackRate).toBe(520 / CATCH_UP_MS);
  expect(traffic.all()[1]?.delay).toBe(CATCH_UP_MS);
});

it("skips a backlog, and shows the newest move at once", () => {
  const traffic = new Traffic();
  for (let move = 0; move < MOST_MOVES; move++) traffic.add(play("circle-3"));
  expect(traffic.incoming("pile")).toBe(MOST_MOVES);
  traffic.add(play("star-4"));
  expect(traffic.all()).toMatchObject([{ card: "star-4", delay: 0 }]);
});

it("knows the last card to land only while more are on their way", () => {
  const traffic = new Traffic();
  traffic.add([...play("circle-3"), ...play("circle-4")]);
  traffic.land(traffic.all()[0] as Flight);
  expect(traffic.landedOn("pile")).toBe("circle-3");
  traffic.land(traffic.all()[0] as Flight);
  expect(traffic.landedOn("pile")).toBeNull();
});

it("lands a deal all at once, when its last card arrives", () => {
  const traffic = new Traffic();
  traffic.add(
    ["0", "1"].map((target) => ({ kind: "deal", source: "deck", target, card: null, delay: 0, ms: 380 })),
  );
  const [first, last] = traffic.all() as [Flight, Flight];
  traffic.land(first);
  expect(traffic.incoming("0")).toBe(1);
  traffic.land(last);
  expect(traffic.all()).toEqual([]);
});
