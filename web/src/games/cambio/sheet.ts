import { t } from "../../locales";
import type { HouseRules } from "../../table/options/rules";
import type { Rule, Section, Sheet } from "../../table/sheet/sheet";
import { PlayingCard } from "./art/PlayingCard";

type King = "normal" | "zero" | "minus-one";
type Ties = "share" | "caller-loses" | "caller-wins";

const rule = (option: string, text: string, absence = false) => ({ option, text, absence });

function sections(rules: HouseRules, untimed: boolean): Section[] {
  const [redKing, blackKing] = [rules.red_king as King, rules.black_king as King];
  return [
    {
      title: t("cambio:sheet.aim.title"),
      cards: [null, null, "AS"],
      rules: [rule("opening", t(`cambio:sheet.aim.${rules.opening === "nearest" ? "nearest" : "start"}`))],
    },
    {
      title: t("cambio:sheet.worth.title"),
      cards: ["AC", rules.jokers ? "JOKER" : "5D", "KH"],
      rules: [
        rule("faces", t(`cambio:sheet.worth.${rules.faces === "ten" ? "ten" : "rank"}`)),
        rule("red_king", t(`cambio:sheet.worth.redKing.${redKing}`), redKing === "normal"),
        rule("black_king", t(`cambio:sheet.worth.blackKing.${blackKing}`), blackKing === "normal"),
        rule("jokers", t(`cambio:sheet.worth.${rules.jokers ? "jokers" : "noJokers"}`), !rules.jokers),
      ],
    },
    {
      title: t("cambio:sheet.turn.title"),
      cards: [null, "3H"],
      rules: [
        { text: t("cambio:sheet.turn.draw") },
        rule(
          "take_must_replace",
          t(`cambio:sheet.turn.${rules.take_must_replace ? "mustReplace" : "mayDiscard"}`),
          !rules.take_must_replace,
        ),
      ],
    },
    {
      title: t("cambio:sheet.snap.title"),
      cards: ["4S", "4D"],
      rules: [
        untimed
          ? { text: t("cambio:sheet.snap.untimed") }
          : rule("snap_seconds", t("cambio:sheet.snap.window", { count: Number(rules.snap_seconds) })),
        { text: t("cambio:sheet.snap.right") },
        rule(
          "snaps",
          t(`cambio:sheet.snap.${rules.snaps === "first" ? "first" : "all"}`),
          rules.snaps === "all",
        ),
        rule("miss_penalty", t("cambio:sheet.snap.wrong", { count: Number(rules.miss_penalty) })),
        rule("show_miss", t(`cambio:sheet.snap.${rules.show_miss ? "shown" : "unseen"}`), !rules.show_miss),
        { text: t("cambio:sheet.snap.pass") },
      ],
    },
    ...abilities(rules),
    {
      title: t("cambio:sheet.call.title"),
      cards: ["2C", "AH", "AD"],
      rules: [
        { text: t("cambio:sheet.call.how") },
        rule("caller_locked", t(`cambio:sheet.call.${rules.caller_locked ? "locked" : "open"}`)),
        rule("ties", t(`cambio:sheet.call.ties.${rules.ties as Ties}`)),
        rule(
          "call_stakes",
          t(`cambio:sheet.call.${rules.call_stakes ? "stakes" : "noStakes"}`),
          !rules.call_stakes,
        ),
      ],
    },
    {
      title: t("cambio:sheet.keys.title"),
      cards: [null, null],
      rules: [{ text: t("cambio:sheet.keys.how") }],
    },
  ];
}

function abilities(rules: HouseRules): Section[] {
  const plain = (name: "own" | "other" | "jack" | "blind", cards: string[], option?: string) => ({
    title: t(`cambio:sheet.${name}.title`),
    cards,
    rules: [{ text: t(`cambio:sheet.${name}.does`), option }],
  });
  const swapping = (name: "queen" | "king", card: string, ...more: Rule[]) => ({
    title: t(`cambio:sheet.${name}.title`),
    cards: [card],
    rules: [
      rule("swaps", t(`cambio:sheet.${name}.${rules.swaps === "forced" ? "forced" : "optional"}`)),
      ...more,
    ],
  });
  const black = rules.king_ability === "black";
  return [
    plain("own", ["7C", "8H"]),
    plain("other", ["9D", "10S"]),
    ...(rules.abilities === "blind"
      ? [plain("blind", ["JC", "QH"], "abilities")]
      : [plain("jack", ["JC"], "abilities"), swapping("queen", "QH")]),
    swapping("king", "KS", rule("king_ability", t(`cambio:sheet.king.${black ? "black" : "all"}`), !black)),
  ];
}

export default {
  sections,
  Card: PlayingCard,
} satisfies Sheet;
