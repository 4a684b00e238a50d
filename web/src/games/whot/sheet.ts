import { t } from "../../locales";
import type { HouseRules } from "../../table/options/rules";
import type { Section, Sheet } from "../../table/sheet/sheet";
import { WhotCard } from "./art/WhotCard";

type Answer = "stack" | "pass" | "cancel" | "none";

function sections(rules: HouseRules, untimed: boolean): Section[] {
  const rule = (option: string, text: string, absence = false) => ({ option, text, absence });
  const blocks = Boolean(rules.whot_blocks && rules.whots);
  const pick = (option: string, number: number, count: number) => {
    const answer = rules[option] as Answer;
    const line = answer === "none" && blocks ? "onlyWhot" : answer;
    return rule(option, t(`whot:sheet.pick.${line}`, { number, count }));
  };
  const uniform = rules.deck === "uniform";
  const penalty = Number(rules.last_card_penalty);

  return [
    {
      title: t("whot:sheet.aim.title"),
      cards: ["triangle-10", "cross-13", "circle-3"],
      rules: [
        rule("hand", t("whot:sheet.aim.hand", { count: Number(rules.hand) })),
        rule(
          "finish_on_special",
          t(`whot:sheet.aim.${rules.finish_on_special ? "anyFinish" : "plainFinish"}`),
        ),
        rule("deck", t(`whot:sheet.aim.${uniform ? "uniform" : "standard"}`), !uniform),
      ],
    },
    {
      title: t("whot:sheet.turn.title"),
      cards: ["circle-3", "circle-7", "square-7"],
      rules: [
        { text: t("whot:sheet.turn.match") },
        rule("must_play", t(`whot:sheet.turn.${rules.must_play ? "must" : "may"}`)),
      ],
    },
    {
      title: t("whot:sheet.decking.title"),
      cards: ["circle-7", "square-7", "star-7"],
      rules: rules.decking
        ? [
            rule("decking", t("whot:sheet.decking.on")),
            { text: t("whot:sheet.decking.adds") },
            { text: t("whot:sheet.decking.how") },
          ]
        : [rule("decking", t("whot:sheet.decking.off"), true)],
    },
    {
      title: t("whot:sheet.whot.title"),
      cards: ["whot"],
      rules: rules.whots
        ? [
            rule("whot_blocks", t(`whot:sheet.whot.${blocks ? "blocks" : "wild"}`)),
            rule("whots", t("whot:sheet.whot.count", { count: Number(rules.whots) })),
          ]
        : [rule("whots", t("whot:sheet.whot.none"))],
    },
    {
      title: t("whot:sheet.holdOn.title"),
      cards: ["circle-1"],
      rules: [rule("hold_on", t(`whot:sheet.holdOn.${rules.hold_on === "again" ? "again" : "skip"}`))],
    },
    { title: t("whot:sheet.pick.two"), cards: ["triangle-2"], rules: [pick("two_answer", 2, 2)] },
    {
      title: t("whot:sheet.pick.five"),
      cards: ["cross-5"],
      rules: rules.pick_three
        ? [pick("five_answer", 5, 3)]
        : [rule("pick_three", t("whot:sheet.pick.plainFive"))],
    },
    {
      title: t("whot:sheet.eight.title"),
      cards: ["star-8"],
      rules: [
        rule("suspension", t(`whot:sheet.eight.${rules.suspension ? "on" : "off"}`), !rules.suspension),
        ...(rules.suspension && rules.star_eight ? [rule("star_eight", t("whot:sheet.eight.star"))] : []),
      ],
    },
    {
      title: t("whot:sheet.market.title"),
      cards: ["square-14"],
      rules: [rule("market_again", t(`whot:sheet.market.${rules.market_again ? "again" : "next"}`))],
    },
    {
      title: t("whot:sheet.lastCard.title"),
      cards: [null],
      rules: [
        rule(
          "last_card_penalty",
          t(`whot:sheet.lastCard.${penalty ? (untimed ? "untimed" : "penalty") : "free"}`, {
            count: penalty,
          }),
        ),
        ...(rules.semi_last_card ? [rule("semi_last_card", t("whot:sheet.lastCard.semi"))] : []),
      ],
    },
    {
      title: t("whot:sheet.empty.title"),
      cards: [null, "star-7"],
      rules: [
        rule("empty_market", t(`whot:sheet.empty.${rules.empty_market === "count" ? "count" : "reshuffle"}`)),
        { text: t("whot:sheet.empty.worth") },
      ],
    },
    {
      title: t("whot:sheet.keys.title"),
      cards: ["cross-3", "cross-7"],
      rules: [{ text: t(`whot:sheet.keys.${rules.decking ? "decking" : "how"}`) }],
    },
  ];
}

export default {
  sections,
  Card: WhotCard,
} satisfies Sheet;
