import { t } from "../../locales";
import type { MemberView } from "../../net/messages";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { namesOf } from "../narration";
import { scaled } from "./Scoreboard";
import styles from "./Winners.module.css";

interface Props {
  /** For the headline. */
  id: string;
  winners: MemberView[];
  you: number | null;
  text?: string;
}

export function Winners({ id, winners, you, text }: Props) {
  const [first] = winners;
  if (!first) return null;
  const names = namesOf(winners);
  const alone = first.id === you ? "frame:result.youWin" : "frame:result.wins";
  return (
    <div className={styles.winners}>
      <span className={styles.medal}>
        <Icon name="crown" size="0.62em" />
        <Avatar name={first.name} id={first.id} bot={first.bot !== null} size="1em" />
      </span>
      <h2 id={id} style={scaled(names, 12)}>
        {text ?? (winners.length > 1 ? t("frame:result.shared", { names }) : t(alone, { name: names }))}
      </h2>
    </div>
  );
}
