import { namesOf } from "../room/names";
import { t } from "../room/text";
import styles from "./Champions.module.css";
import { Podium } from "./Podium";
import type { Line } from "./standings";

interface Props {
  /** For the headline. */
  id: string;
  lines: Line[];
  you: number | null;
}

export function Champions({ id, lines, you }: Props) {
  const champions = lines.flatMap((line) => (line.champion ? line.member : []));
  const who = champions.length > 1 ? "shared" : champions[0]?.id === you ? "youWin" : "wins";
  return (
    <div className={styles.champions}>
      <Podium lines={lines} />
      <h2 id={id}>{t(`room:match.${who}`, { names: namesOf(champions) })}</h2>
    </div>
  );
}
