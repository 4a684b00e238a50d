import type { TableView } from "../../net/messages";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { t } from "../room/text";
import styles from "./Scoreboard.module.css";
import { standings } from "./standings";

interface Props {
  table: TableView;
  you: number | null;
  /** On an upright screen, put more than two players in two columns. */
  compact?: boolean;
}

/** Wins across rounds. */
export function Scoreboard({ table, you, compact = false }: Props) {
  const lines = standings(table);
  return (
    <table
      className={`${styles.board} ${compact && lines.length > 2 ? styles.columns : ""}`}
      aria-label={t("room:scores.title")}
    >
      <thead>
        <tr>
          <th scope="col">{t("room:scores.player")}</th>
          <th scope="col">{t("room:scores.lastRound")}</th>
          <th scope="col">{t("room:scores.wins")}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ member, wins, score }) => (
          <tr key={member.id} data-you={member.id === you}>
            <th scope="row">
              <span className={styles.player}>
                <Avatar name={member.name} id={member.id} bot={member.bot !== null} size="1.6em" />
                <bdi>{member.name}</bdi>
              </span>
            </th>
            <td>{score ?? "–"}</td>
            <td className={styles.wins}>
              <Icon name="trophy" size="0.85em" />
              {wins}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
