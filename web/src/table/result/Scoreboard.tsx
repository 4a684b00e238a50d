import type { TableView } from "../../net/messages";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { t } from "../room/text";
import styles from "./Scoreboard.module.css";
import { standings } from "./standings";

/** Wins across rounds. */
export function Scoreboard({ table, you }: { table: TableView; you: number | null }) {
  return (
    <table className={styles.board} aria-label={t("room:scores.title")}>
      <thead>
        <tr>
          <th scope="col">{t("room:scores.player")}</th>
          <th scope="col">{t("room:scores.lastRound")}</th>
          <th scope="col">{t("room:scores.wins")}</th>
        </tr>
      </thead>
      <tbody>
        {standings(table).map(({ member, wins, score, wonLast }) => (
          <tr key={member.id} data-you={member.id === you}>
            <th scope="row">
              <span className={styles.player}>
                <Avatar name={member.name} id={member.id} bot={member.bot !== null} size="1.6em" />
                <bdi>{member.name}</bdi>
                {wonLast && <Icon name="crown" size="1em" />}
              </span>
            </th>
            <td>{score ?? "–"}</td>
            <td className={styles.wins}>{wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
