import { t } from "../../locales";
import { rulesSummary } from "../../table/options/rules";
import type { TournamentContext } from "./context";
import styles from "./Hall.module.css";

const WIN_POINTS = 120;

/** "3 stages and a final · Tables of 4 · Naija · 30 s a turn". */
export function planText({ plan, game }: TournamentContext): string {
  const { rules = {}, turn_seconds: seconds, untimed } = plan.settings;
  const parts = [
    t("tournament:format.summary", { count: plan.stages }),
    t("tournament:format.size", { size: plan.table_size }),
    rulesSummary(game, rules),
    seconds && t("lobby:clocks.summary", { seconds }),
    untimed && t("lobby:clocks.untimed"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** How this tournament is played and scored, with its own numbers. */
export function Format({ context: { plan, view } }: { context: TournamentContext }) {
  const { table_size: size, rounds, minutes } = plan;
  const inUse = [...view.tables.map(({ lines }) => lines), ...(view.progress.seating ?? [])];
  const sizes = [...new Set([size, ...inUse.map((table) => table.length)])].sort((a, b) => b - a);
  const pointsAt = (seats: number) =>
    Array.from({ length: seats }, (_, above) => (WIN_POINTS * (seats - 1 - above)) / (seats - 1)).join(", ");
  return (
    <div className={styles.format}>
      <p>
        {t("tournament:format.stages", { count: rounds, size })} {t("tournament:format.final", { size })}
      </p>
      <h3>{t("tournament:format.placesTitle")}</h3>
      <p>{t("tournament:format.places")}</p>
      <h3>{t("tournament:format.pointsTitle")}</h3>
      <p>{t("tournament:format.points")}</p>
      <ul>
        {sizes.map((seats) => (
          <li key={seats}>{t("tournament:format.pointsAt", { size: seats, points: pointsAt(seats) })}</li>
        ))}
      </ul>
      <h3>{t("tournament:format.tiesTitle")}</h3>
      <p>{t("tournament:format.ties")}</p>
      <h3>{t("tournament:format.timeTitle")}</h3>
      <p>
        {t("tournament:format.time", { count: minutes })} {t("tournament:format.ending")}
      </p>
      <h3>{t("tournament:format.awayTitle")}</h3>
      <p>{t("tournament:format.away")}</p>
    </div>
  );
}
