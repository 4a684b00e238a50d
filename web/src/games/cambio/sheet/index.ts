import { cambio } from "../../../net/games.json";
import type { Rules, Section, Sheet } from "../../../table/sheet/sheet";
import { PlayingCard } from "../PlayingCard";
import { t } from "./text";

const rule = (option: string, text: string, absence = false) => ({ option, text, absence });

function sections(rules: Rules): Section[] {
  const redKing = rules.red_king as "normal" | "zero" | "minus-one";
  return [
    {
      title: t("cambioSheet:aim.title"),
      cards: [null, null, "AS"],
      rules: [{ text: t("cambioSheet:aim.start") }],
    },
    {
      title: t("cambioSheet:worth.title"),
      cards: ["AC", rules.jokers ? "JOKER" : "5D", "KH"],
      rules: [
        rule("faces", t(`cambioSheet:worth.${rules.faces === "ten" ? "ten" : "rank"}`)),
        rule("red_king", t(`cambioSheet:worth.redKing.${redKing}`), redKing === "normal"),
        rule("jokers", t(`cambioSheet:worth.${rules.jokers ? "jokers" : "noJokers"}`), !rules.jokers),
      ],
    },
    {
      title: t("cambioSheet:turn.title"),
      cards: [null, "3H"],
      rules: [
        { text: t("cambioSheet:turn.draw") },
        rule(
          "take_must_replace",
          t(`cambioSheet:turn.${rules.take_must_replace ? "mustReplace" : "mayDiscard"}`),
          !rules.take_must_replace,
        ),
      ],
    },
    {
      title: t("cambioSheet:snap.title"),
      cards: ["4S", "4D"],
      rules: [
        rule("snap_seconds", t("cambioSheet:snap.window", { count: Number(rules.snap_seconds) })),
        { text: t("cambioSheet:snap.right") },
        rule(
          "snaps",
          t(`cambioSheet:snap.${rules.snaps === "first" ? "first" : "all"}`),
          rules.snaps === "all",
        ),
        rule("miss_penalty", t("cambioSheet:snap.wrong", { count: Number(rules.miss_penalty) })),
        rule("show_miss", t(`cambioSheet:snap.${rules.show_miss ? "shown" : "unseen"}`), !rules.show_miss),
      ],
    },
    ...abilities(rules),
    {
      title: t("cambioSheet:call.title"),
      cards: ["2C", "AH", "AD"],
      rules: [
        { text: t("cambioSheet:call.how") },
        rule("caller_locked", t(`cambioSheet:call.${rules.caller_locked ? "locked" : "open"}`)),
        rule("ties", t(`cambioSheet:call.${rules.ties === "share" ? "share" : "callerLoses"}`)),
      ],
    },
    { title: t("cambioSheet:keys.title"), cards: [null, null], rules: [{ text: t("cambioSheet:keys.how") }] },
  ];
}

function abilities(rules: Rules): Section[] {
  const plain = (name: "own" | "other" | "jack" | "blind", cards: string[], option?: string) => ({
    title: t(`cambioSheet:${name}.title`),
    cards,
    rules: [{ text: t(`cambioSheet:${name}.does`), option }],
  });
  const swapping = (name: "queen" | "king", card: string) => ({
    title: t(`cambioSheet:${name}.title`),
    cards: [card],
    rules: [rule("swaps", t(`cambioSheet:${name}.${rules.swaps === "forced" ? "forced" : "optional"}`))],
  });
  return [
    plain("own", ["7C", "8H"]),
    plain("other", ["9D", "10S"]),
    ...(rules.abilities === "blind"
      ? [plain("blind", ["JC", "QH"], "abilities")]
      : [plain("jack", ["JC"], "abilities"), swapping("queen", "QH")]),
    swapping("king", "KS"),
  ];
}

export const sheet: Sheet = {
  // Read when shown, as the language can change.
  get presets() {
    return [
      { name: t("cambioSheet:presets.classic"), rules: cambio.presets.classic },
      { name: t("cambioSheet:presets.traditional"), rules: cambio.presets.traditional },
    ];
  },
  sections,
  Card: PlayingCard,
};
