import { afterEach, expect, test, vi } from "vitest";
import { recover, renew } from "./onDemand";

afterEach(() => vi.unstubAllGlobals());

function stubTab() {
  const [items, reload] = [new Map<string, string>(), vi.fn()];
  vi.stubGlobal("location", { reload });
  vi.stubGlobal("sessionStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  });
  return reload;
}

test("parts that fail together share one reload, and none of them reports an error", async () => {
  const reload = stubTab();
  vi.stubGlobal("document", { baseURI: "/" });
  vi.stubGlobal("fetch", async () => new Response('<script src="assets/new.js">'));
  await Promise.all([recover(new Error("table")), recover(new Error("lesson"))]);
  expect(reload).toHaveBeenCalledTimes(1);
});

test("two servers of different builds cannot keep a page reloading", () => {
  const reload = stubTab();
  expect(["b", "a", "b", "a"].map(renew)).toEqual([true, true, false, false]);
  expect(reload).toHaveBeenCalledTimes(2);
});

test("a page that could not keep its seat is not reloaded", () => {
  vi.stubGlobal("sessionStorage", undefined);
  expect(renew("c")).toBe(false);
});
