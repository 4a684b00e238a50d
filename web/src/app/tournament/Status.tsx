/** The top of the hall and of the projector's screen: where you stand, what is going on, and any corrections. */

import { isolate, t } from "../../locales";
import { Podium } from "../../table/result/Podium";
import { Clock } from "./clock";
import { lineOf, playersText, pointsText, ranking, type TournamentContext, tablesIn } from "./context";
import { correctionText, organiserOf, situation } from "./news";
import styles from "./Status.module.css";

export function Status({ context }: { context: TournamentContext }) {
  const { view, me } = context;
  const placed = view.progress.status === "lobby" ? undefined : me?.place;
  return (
    <section className={styles.status}>
      {placed && (
        <span className={styles.medal} data-place={placed} aria-hidden>
          {placed}
        </span>
      )}
      <div>
        <div role="status">
          <Headline context={context} />
          <p>{situation(context)}</p>
        </div>
        <Countdown context={context} />
      </div>
    </section>
  );
}

function Headline({ context: { view, me } }: { context: TournamentContext }) {
  if (me?.role === "latecomer")
    return <h2>{t("tournament:status.late", { organiser: organiserOf(view) })}</h2>;
  if (me?.place) {
    return (
      <h2>
        {t("tournament:status.place", { place: me.place, players: ranking(view).length })}{" "}
        <small>{pointsText(me.points)}</small>
      </h2>
    );
  }
  const entered =
    me?.role === "player" &&
    view.progress.status !== "finished" &&
    !tablesIn(view).some((table) => lineOf(table, me.id));
  return entered && <h2>{t("tournament:status.in", { name: isolate(me.name) })}</h2>;
}

export function Countdown({ context: { view, skew } }: { context: TournamentContext }) {
  const { starts_at, ends_at } = view.progress;
  const at = starts_at ?? ends_at;
  const label = t(starts_at ? "tournament:status.startsIn" : "tournament:status.endsIn");
  return (
    at && (
      <p className={styles.countdown}>
        <Clock label={label} at={at} skew={skew} />
      </p>
    )
  );
}

export function Champion({ context: { view, me } }: { context: TournamentContext }) {
  const ranked = ranking(view);
  const [first] = ranked;
  if (view.progress.status !== "finished" || !first) return null;
  const lines = ranked.map((member, index) => ({ place: index + 1, member: { ...member, bot: null } }));
  return (
    <div className={styles.champion}>
      <Podium lines={lines} />
      <h2>
        {first === me
          ? t("tournament:status.youWin")
          : t("tournament:status.champion", { name: isolate(first.name) })}
      </h2>
      <p>{playersText(ranked.length)}</p>
    </div>
  );
}

/** The latest first. */
export function Corrections({ context: { view }, most }: { context: TournamentContext; most?: number }) {
  const listed = [...view.corrections.entries()].reverse().slice(0, most);
  return (
    listed.length > 0 && (
      <ul className={styles.corrections} aria-label={t("tournament:corrections.title")} aria-live="polite">
        {listed.map(([number, correction]) => (
          <li key={number}>{correctionText(view, correction)}</li>
        ))}
      </ul>
    )
  );
}
