import { readdirSync, readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { lateScript, lateStyles } from "./compat.ts";

const PAGE = new URL("../../src/cardnight/page/", import.meta.url);

/** What may be used though some browser at the floor lacks it, by the reason. */
const ALLOWED = {
  polyfilled: [".at()", ".showModal()", "BroadcastChannel", ":backdrop", ":focus-visible"],
  usedOnlyWhereItIsFound: [
    ".share()",
    "navigator.share",
    ".canShare()",
    "navigator.canShare",
    "navigator.wakeLock",
    "navigator.storage",
    ".captureStackTrace()", // fflate
    "Error.captureStackTrace", // fflate
    "Notification",
    "Notification.permission",
    "Notification.requestPermission",
    ".showNotification()",
    ".getNotifications()",
    ".startViewTransition()", // React
    "navigator.connection", // React
    ".toHex()", // @noble/hashes
    "Uint8Array.fromHex", // @noble/hashes
  ],

  namesakes: [
    ".escape()", // `CSS.escape`, in React
    ".handle()", // Workbox's own
  ],
  notMissed: [
    "@media (forced-colors)",
    "accent-color",
    "color-scheme",
    "contain",
    "cursor",
    "font-family: ui-monospace",
    "forced-color-adjust",
    "overscroll-behavior",
    "scrollbar-color",
    "scrollbar-width",
    "text-size-adjust",
    "text-wrap",
  ],
};

const isAllowed = (feature: string) =>
  Object.values(ALLOWED)
    .flat()
    .some((allowed) => feature === allowed || feature.startsWith(`${allowed}: `));

const read = (name: string) => readFileSync(new URL(name, PAGE), "utf8");
const assets = (ending: string) =>
  readdirSync(new URL("assets", PAGE))
    .filter((name) => name.endsWith(ending))
    .map((name) => read(`assets/${name}`));
const inlined = (tag: string) =>
  [...read("whot.html").matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))].map(
    (match) => match[1] ?? "",
  );

/** The single file's script, which is its one very long word. */
const unpacked = () =>
  inflateRawSync(Buffer.from(/[\w+/]{100000,}=*/.exec(read("whot.html"))?.[0] ?? "", "base64")).toString();

test.each([
  ["styles", lateStyles, () => [...assets(".css"), ...inlined("style")]],
  ["scripts", lateScript, () => [...assets(".js"), ...inlined("script"), unpacked(), read("worker.js")]],
])("the built %s use nothing from above the floor", { timeout: 60_000 }, (_, findLate, sources) => {
  const late = sources().flatMap((source) => [...findLate(source)]);
  expect(late.length).toBeGreaterThan(0);
  expect(Object.fromEntries(late.filter(([feature]) => !isAllowed(feature)))).toEqual({});
});

test.each([
  ["a { width: 5cqw }", "cqw"],
  ["a { --size: 5dvh }", "dvh"],
  ["a { height: 5vh; height: calc(5dvh - var(--bar)) }", "dvh"],
  ["a { aspect-ratio: 1 }", "aspect-ratio"],
  ["a { user-select: none }", "user-select"],
  ["a { overflow: clip }", "overflow: clip"],
  ["a { color: color-mix(in srgb, red, blue) }", "color: color-mix()"],
  ["a { display: flex; justify-content: end }", "justify-content: end"],
  ["a:has(b) { top: 0 }", ":has"],
  ["a:is(b c) { top: 0 }", ":is"],
  ["a:not(.b, .c) { top: 0 }", ":not(a, b)"],
  ["@container (width: 0) { a { top: 0 } }", "@container"],
])("%s is found", (css, feature) => {
  expect([...lateStyles(css).keys()]).toEqual([feature]);
});

test.each([
  "a { height: 5vh; height: 5dvh }",
  "a { -webkit-user-select: none; user-select: none }",
  "a { display: grid; justify-content: end }",
  "@supports (height: 1dvh) { a { height: 5dvh } }",
])("%s has its fallback", (css) => {
  expect([...lateStyles(css)]).toEqual([]);
});

test.each([
  ["cards.findLast(fits)", ".findLast()"],
  ["structuredClone(view)", "structuredClone"],
  ["AbortSignal.timeout(5)", "AbortSignal.timeout"],
  ["navigator.wakeLock", "navigator.wakeLock"],
  ["box instanceof HTMLDialogElement", "HTMLDialogElement"],
  ["new Intl.Segmenter()", "Intl.Segmenter"],
  ["RegExp('(?<=a)b')", "look-behind"],
])("%s is found", (code, feature) => {
  expect([...lateScript(code).keys()]).toContain(feature);
});

test("any browser can parse the script that turns it away", () => {
  const source = readFileSync(new URL("gate.js", import.meta.url), "utf8");
  expect(() => parse(source, { ecmaVersion: 3 })).not.toThrow();
});
