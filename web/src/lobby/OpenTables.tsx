import { games } from "../games";
import { keepNewSeat, type Seat } from "../net/seats";
import { Icon } from "../ui/Icon";
import styles from "./OpenTables.module.css";
import { go, tableUrl } from "./route";
import { t } from "./text";

/** The tables where this browser has a seat. */
export function OpenTables({ seats }: { seats: Seat[] }) {
  function resume(seat: Seat) {
    keepNewSeat(seat);
    go(tableUrl(seat.code));
  }

  return (
    <ul className={styles.tables} aria-label={t("lobby:home.tables")}>
      {seats.map((seat) => {
        const game = games[seat.game ?? ""]?.name;
        return (
          <li key={seat.token} data-game={seat.game}>
            <button type="button" onClick={() => resume(seat)}>
              <Icon name="again" size={18} />
              <b>{game ? t("lobby:home.backTo", { game }) : t("lobby:home.backToTable")}</b>{" "}
              <small>
                <span translate="no">{seat.code}</span> · <bdi>{seat.name}</bdi>
              </small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
