import { useState } from "react";
import { t } from "../../locales";
import { leaveForGood } from "../../net/farewells";
import { go, tableUrl } from "../../net/route";
import { keepNewSeat, type Seat } from "../../net/seats";
import { LeaveDialog } from "../../table/deferred";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { Problem } from "../../ui/Problem";
import { games } from "../games";
import { useKnownSeats } from "../useKnownSeats";
import styles from "./OpenTables.module.css";

/** More than these would push the games off a phone's screen. */
const AT_FIRST = 3;

/** The tables where this browser has a seat, the latest first. */
export function OpenTables() {
  const { seats, removedFrom, drop } = useKnownSeats();
  const [all, setAll] = useState(false);
  const [leaving, setLeaving] = useState<Seat | null>(null);
  const shown = all ? seats : seats.slice(0, AT_FIRST);

  function resume(seat: Seat) {
    keepNewSeat(seat);
    go(tableUrl(seat.code, seat.tournament));
  }

  function leave(seat: Seat) {
    leaveForGood(seat);
    drop(seat);
    setLeaving(null);
  }

  const news = <Problem text={removedFrom && t("lobby:home.removed", { code: removedFrom })} />;
  if (!seats.length) return news;
  return (
    <div className={styles.open}>
      {news}
      <ul className={styles.tables} aria-label={t("lobby:home.tables")}>
        {shown.map((seat) => {
          const game = games[seat.game ?? ""]?.name;
          return (
            <li key={seat.token} data-game={seat.game}>
              <button type="button" className={styles.resume} onClick={() => resume(seat)}>
                <Icon name={seat.tournament ? "trophy" : "again"} size={18} />
                <span>
                  <b>{game ? t("lobby:home.backTo", { game }) : t("lobby:home.backToTable")}</b>{" "}
                  <small>
                    <span translate="no">{seat.code} ·&nbsp;</span>
                    <Name name={seat.name} />
                  </small>
                </span>
              </button>
              <Button
                variant="quiet"
                icon="close"
                aria-label={t("lobby:home.dismiss", { code: seat.code })}
                onClick={() => setLeaving(seat)}
              />
            </li>
          );
        })}
      </ul>
      {shown.length < seats.length && (
        <Button variant="quiet" icon="down" className={styles.more} onClick={() => setAll(true)}>
          {t("lobby:home.allTables", { number: seats.length })}
        </Button>
      )}
      {leaving && <LeaveDialog onStay={() => setLeaving(null)} onLeave={() => leave(leaving)} />}
    </div>
  );
}
