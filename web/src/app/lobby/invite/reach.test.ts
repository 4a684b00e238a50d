import { expect, test } from "vitest";
import { movedTo } from "./Reach";

const NEW = "https://new-name.trycloudflare.com/t/MFCDM6";

test.each([
  [NEW, NEW],
  [NEW.replace("/t/", "/e/"), NEW.replace("/t/", "/e/")],
  [`Come and play cards with me. ${NEW}?utm=1 `, NEW],
  ["https://old-name.trycloudflare.com/t/MFCDM6", null],
  ["https://new-name.trycloudflare.com/t/XXXXXX", null],
  ["https://new-name.trycloudflare.com.example.org/t/MFCDM6", null],
  ["https://new-name.trycloudflare.com@example.org/t/MFCDM6", null],
  ["http://192.168.1.4:8420/t/MFCDM6", null],
  ["MFCDM6", null],
])("a seat follows %j to %j", (pasted, link) => {
  expect(movedTo(pasted, "old-name.trycloudflare.com", "MFCDM6")).toBe(link);
});
