import { afterEach, expect, test, vi } from "vitest";
import { renew } from "./onDemand";

afterEach(() => vi.unstubAllGlobals());

test("two servers of different builds cannot keep a page reloading", () => {
  const [items, reload] = [new Map<string, string>(), vi.fn()];
  vi.stubGlobal("location", { reload });
  vi.stubGlobal("sessionStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  });
  expect(["b", "a", "b", "a"].map(renew)).toEqual([true, true, false, false]);
  expect(reload).toHaveBeenCalledTimes(2);
});

test("a page that could not keep its seat is not reloaded", () => {
  vi.stubGlobal("sessionStorage", undefined);
  expect(renew("c")).toBe(false);
});
