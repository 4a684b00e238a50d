import { expect, test } from "vitest";
import { homeAt } from "./address";

test.each([
  [" 192.168.1.5 ", "http://192.168.1.5:8420/cards/"],
  ["Den.local:9000", "http://den.local:9000/cards/"],
  ["den:80/play", "http://den/play/"],
  ["[fd00::5]", "http://[fd00::5]:8420/cards/"],
  ["https://example.org", "https://example.org/"],
  ["https://example.org/cards/t/MFCDM6", "https://example.org/cards/"],
  ["192.168.1", null],
  ["192.168.1.300", null],
  ["my laptop", null],
  ["ftp://example.org", null],
  ["", null],
])("the address %j is %j", (typed, home) => {
  expect(homeAt(typed, "http://localhost:8420/cards/")).toBe(home);
});
