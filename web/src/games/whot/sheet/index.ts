import { whot } from "../../../net/games.json";
import type { Rules, Section, Sheet } from "../../../table/sheet/sheet";
import { WhotCard } from "../WhotCard";
import { t } from "./text";

type Answer = "stack" | "pass" | "cancel" | "none";

function sections(rules: Rules): Section[] {
  const rule = (option: string, text: string, absence = false) => ({ option, text, absence });
  const pick = (option: string, number: number, count: number) =>
    rule(option, t(`whotSheet:pick.${rules[option] as Answer}`, { number, count }));
  const uniform = rules.deck === "uniform";
  const penalty = Number(rules.last_card_penalty);

  return [
    {
      title: t("whotSheet:aim.title"),
      cards: ["triangle-10", "cross-13", "circle-3"],
      rules: [
        rule("hand", t("whotSheet:aim.hand", { count: Number(rules.hand) })),
        rule(
          "finish_on_special",
          t(`whotSheet:aim.${rules.finish_on_special ? "anyFinish" : "plainFinish"}`),
        ),
        rule("deck", t(`whotSheet:aim.${uniform ? "uniform" : "standard"}`), !uniform),
      ],
    },
    {
      title: t("whotSheet:turn.title"),
      cards: ["circle-3", "circle-7", "square-7"],
      rules: [
        { text: t("whotSheet:turn.match") },
        rule("must_play", t(`whotSheet:turn.${rules.must_play ? "must" : "may"}`)),
      ],
    },
    {
      title: t("whotSheet:whot.title"),
      cards: ["whot"],
      rules: rules.whots
        ? [
            { text: t("whotSheet:whot.wild") },
            rule("whots", t("whotSheet:whot.count", { count: Number(rules.whots) })),
          ]
        : [rule("whots", t("whotSheet:whot.none"))],
    },
    {
      title: t("whotSheet:holdOn.title"),
      cards: ["circle-1"],
      rules: [rule("hold_on", t(`whotSheet:holdOn.${rules.hold_on === "again" ? "again" : "skip"}`))],
    },
    { title: t("whotSheet:pick.two"), cards: ["triangle-2"], rules: [pick("two_answer", 2, 2)] },
    { title: t("whotSheet:pick.five"), cards: ["cross-5"], rules: [pick("five_answer", 5, 3)] },
    {
      title: t("whotSheet:eight.title"),
      cards: ["star-8"],
      rules: [rule("suspension", t(`whotSheet:eight.${rules.suspension ? "on" : "off"}`), !rules.suspension)],
    },
    {
      title: t("whotSheet:market.title"),
      cards: ["square-14"],
      rules: [rule("market_again", t(`whotSheet:market.${rules.market_again ? "again" : "next"}`))],
    },
    {
      title: t("whotSheet:lastCard.title"),
      cards: [null],
      rules: [
        rule(
          "last_card_penalty",
          t(`whotSheet:lastCard.${penalty ? "penalty" : "free"}`, { count: penalty }),
        ),
      ],
    },
    {
      title: t("whotSheet:empty.title"),
      cards: [null, "star-7"],
      rules: [
        rule("empty_market", t(`whotSheet:empty.${rules.empty_market === "count" ? "count" : "reshuffle"}`)),
        { text: t("whotSheet:empty.worth") },
      ],
    },
    {
      title: t("whotSheet:keys.title"),
      cards: ["cross-3", "cross-7"],
      rules: [{ text: t("whotSheet:keys.how") }],
    },
  ];
}

export const sheet: Sheet = {
  // Read when shown, as the language can change.
  get presets() {
    return [
      { name: t("whotSheet:presets.classic"), rules: whot.presets.classic },
      { name: t("whotSheet:presets.naija"), rules: whot.presets.naija },
    ];
  },
  sections,
  Card: WhotCard,
};
