import { useEffect, useState } from "react";
import type { Connection } from "../../net/connection";
import type { RoundView, TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import styles from "./Hurry.module.css";
import { namesOf } from "./names";
import { t } from "./text";

interface Props {
  connection: Connection;
  table: TableView;
  round: RoundView;
  roundAt: number;
}

/** Once someone has kept the table waiting, the way to have it move for them. It lies over the ticker. */
export function Hurry({ connection, table, round, roundAt }: Props) {
  const { step, waiting, hurry_in_ms: wait } = round;
  const dueAt = wait == null ? null : roundAt + wait;
  const [reached, setReached] = useState<number | null>(null);

  useEffect(() => {
    if (dueAt === null) return;
    const timer = setTimeout(() => setReached(dueAt), dueAt - performance.now());
    return () => clearTimeout(timer);
  }, [dueAt]);

  if (dueAt === null || (wait !== 0 && reached !== dueAt)) return null;
  const idle = table.members.filter(({ id, bot }) => !bot && waiting.includes(table.seats.indexOf(id)));
  return (
    // A refusal needs no words: it means that play has moved on, and this goes with it.
    <Button className={styles.hurry} onClick={() => connection.send({ type: "hurry", step })}>
      <span>{t("room:hurry", { names: namesOf(idle) })}</span>
    </Button>
  );
}
