import { t } from "../../locales";
import type { Sheet } from "../../table/sheet/sheet";
import { NumberCard } from "./NumberCard";

export default {
  sections: ({ hand }) => [
    {
      title: t("highcard:sheet.title"),
      cards: ["4", "27"],
      rules: [{ option: "hand", text: t("highcard:sheet.hand", { count: Number(hand) }) }],
    },
  ],
  Card: NumberCard,
} satisfies Sheet;
