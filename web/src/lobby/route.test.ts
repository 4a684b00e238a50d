import { expect, test } from "vitest";
import { codeIn, typedCode } from "./route";

test.each([
  ["t/KQ7M2X", "KQ7M2X"],
  ["t/KQ7M2X/?from=chat#top", "KQ7M2X"],
  ["t/%E0%A4", "%E0%A4"],
  ["", null],
  ["t/", null],
])("the address %j holds the code %j", (address, code) => {
  expect(codeIn(address)).toBe(code);
});

test.each([" kq7 m2x ", "KQ7-M2X", "http://192.168.1.4:8000/cards/t/KQ7M2X\n"])(
  "%j is read as a code",
  (text) => {
    expect(typedCode(text)).toBe("KQ7M2X");
  },
);
