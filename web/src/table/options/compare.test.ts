import { expect, test } from "vitest";
import whot from "../../games/whot";
import { inBrief, nearestPreset, playAlike } from "./compare";
import { changes, rulesSummary } from "./rules";

test.each([
  [{ star_eight: true }, []],
  [{ star_eight: true, suspension: true }, ["suspension", "star_eight"]],
  [{ preset: "naija", pick_three: false, five_answer: "cancel" }, ["pick_three"]],
  [{ preset: "party", whots: 0, whot_blocks: false }, ["whots"]],
  [{ last_card_penalty: 0, semi_last_card: true }, ["last_card_penalty", "semi_last_card"]],
])("of %j, only %j count as changes", (rules, changed) => {
  expect(changes(whot, rules)).toEqual(changed);
  expect(Object.keys(inBrief(whot, rules))).toEqual(["preset", ...changed]);
});

test("rules that the released page spelled out gain no change from the options added since", () => {
  const { decking, whot_blocks, pick_three, star_eight, semi_last_card, ...released } = whot.presets.naija;
  expect(rulesSummary(whot, { ...released, preset: "naija", hand: 3 })).toBe("Naija, 1 change");
});

test("the nearest preset is the one named, unless another is nearer", () => {
  const halfway = { decking: true, whot_blocks: true };
  expect(nearestPreset(whot, { preset: "naija", ...halfway })).toBe("naija");
  expect(nearestPreset(whot, { preset: "party", decking: false, whot_blocks: false })).toBe("party");
  expect(nearestPreset(whot, { preset: "naija", ...halfway, finish_on_special: true })).toBe("party");
});

test("rules play alike whatever preset they name, and whatever does not apply", () => {
  expect(playAlike(whot, { preset: "party" }, { ...whot.presets.party, preset: "classic" })).toBe(true);
  expect(playAlike(whot, {}, { star_eight: true })).toBe(true);
  expect(playAlike(whot, { preset: "naija" }, { preset: "naija", star_eight: true })).toBe(false);
});
