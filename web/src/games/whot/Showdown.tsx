import type { TableView } from "../../net/messages";
import { Player } from "./Player";
import styles from "./Showdown.module.css";
import { ShownHand } from "./ShownHand";
import { t } from "./text";

interface Props {
  table: TableView;
  hands: readonly (readonly string[])[];
  /** The top of the pile, which is the card that an empty hand went out on. */
  top: string;
}

/** Every hand, laid open when the round is over. */
export function Showdown({ table, hands, top }: Props) {
  return (
    <ul className={styles.showdown} aria-label={t("whot:showdown")} data-many={hands.length > 3}>
      {[...hands.entries()].map(([seat, hand]) => (
        <li key={seat} className={styles.seat} data-out={!hand.length}>
          <div className={styles.who}>
            <Player table={table} seat={seat} active={false} />
            <span>{hand.length ? t("whot:cards", { count: hand.length }) : t("whot:wentOut")}</span>
          </div>
          <ShownHand cards={hand.length ? hand : [top]} />
        </li>
      ))}
    </ul>
  );
}
