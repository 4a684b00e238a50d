import { onDemand } from "../../browser/onDemand";
import { withWords } from "../../locales";
import { deferred } from "../../ui/deferred";
import type { RecapProps } from "../recap/RecapButton";
import styles from "./RecapOffer.module.css";

const WORDS = import.meta.glob("../../locales/*/recap.ts", { import: "default" });
const RECAP = onDemand(() => withWords(import("../recap/RecapButton"), WORDS));
const RecapButton = deferred(RECAP, "RecapButton");

/** Fetches the recap, once there is a round to tell of, and keeps its button's place meanwhile. */
export function RecapOffer(props: RecapProps) {
  if (!props.table.match.rounds?.length) return null;
  return (
    <div className={props.small ? styles.corner : styles.row}>
      <RecapButton {...props} />
    </div>
  );
}
