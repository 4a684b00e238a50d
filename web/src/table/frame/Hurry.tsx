import { t } from "../../locales";
import type { Connection } from "../../net/connection";
import type { RoundView, TableView } from "../../net/messages";
import { useReached } from "../../ui/timing";
import { useFit } from "../../ui/useFit";
import { namesOf } from "../narration";
import styles from "./Hurry.module.css";

/** Whether someone has kept the table waiting for long enough. */
export function useHurry({ round, roundAt }: { round: RoundView; roundAt: number }): boolean {
  return useReached(roundAt + (round.hurry_in_ms ?? Infinity));
}

interface Props {
  connection: Connection;
  table: TableView;
  round: RoundView;
}

/** The way to have the table move for those who keep it waiting. */
export function Hurry({ connection, table, round: { step, waiting } }: Props) {
  const idle = table.members.filter(({ id, bot }) => !bot && waiting.includes(table.seats.indexOf(id)));
  const label =
    idle.length > 2
      ? t("table:hurryAll", { count: idle.length })
      : t("frame:hurry", { names: namesOf(idle) });
  const box = useFit<HTMLSpanElement>(label);
  return (
    // A refusal needs no words: it means that play has moved on, and this goes with it.
    <button type="button" className={styles.hurry} onClick={() => connection.send({ type: "hurry", step })}>
      <span ref={box}>{label}</span>
    </button>
  );
}
