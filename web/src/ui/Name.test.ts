import { expect, test } from "vitest";
import { splitName } from "./Name";

test.each([
  ["Oluwadamilare", ["Oluwadamilola", "Oluwaseun"], ["Oluwadamil", "are"]],
  ["Oluwaseun", ["Oluwadamilola"], ["Oluwa", "seun"]],
  ["Oluwaseun 2", ["Oluwaseun"], ["Oluwaseun", " 2"]],
  ["Oluwaseun", ["Oluwaseun 2"], ["Oluwaseun", ""]],
  ["Adaeze", ["Adamu", "Bola"], ["Adaeze", ""]],
  ["Olúwáọ̀la", ["Olúwáọba"], ["Olúwá", "ọ̀la"]],
])("%s beside %j keeps what sets it apart", (name, others, parts) => {
  expect(splitName(name, [name, ...others])).toEqual(parts);
});
