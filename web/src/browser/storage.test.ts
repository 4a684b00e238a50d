import { expect, test, vi } from "vitest";
import { stored } from "./storage";

const isNumber = (value: unknown): value is number => typeof value === "number";

function storageHolding(items: Record<string, string>) {
  vi.stubGlobal("localStorage", {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
  });
}

test("a value is read back by its own version only", () => {
  storageHolding({});
  stored("browser", "score", isNumber).write(3);
  expect(stored("browser", "score", isNumber).read()).toBe(3);
  expect(stored("browser", "score", isNumber, 2).read()).toBeNull();
});

test.each(["{", '"three"', ""])("the damaged value %j reads as nothing", (text) => {
  storageHolding({ "cardnight.score.v1": text });
  expect(stored("browser", "score", isNumber).read()).toBeNull();
});

test("with no storage, a value lasts as long as the page", () => {
  vi.stubGlobal("localStorage", undefined);
  const score = stored("browser", "score", isNumber);
  expect(score.read()).toBeNull();
  score.write(3);
  expect(score.read()).toBe(3);
  score.clear();
  expect(score.read()).toBeNull();
});
