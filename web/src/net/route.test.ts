import { expect, test } from "vitest";
import { codeIn } from "./route";

test.each([
  ["t/KQ7M2X", "KQ7M2X"],
  ["t/KQ7M2X/?from=chat#top", "KQ7M2X"],
  ["t/%E0%A4", "%E0%A4"],
  ["", null],
  ["t/", null],
])("the address %j holds the code %j", (address, code) => {
  expect(codeIn(address)).toBe(code);
});
