import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { t } from "../../locales";
import type { StageTable } from "../../net/messages";
import { isLocal } from "../../share/address";
import { OfflineBanner } from "../../table/frame/OfflineBanner";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { Name, Names } from "../../ui/Name";
import { Night } from "../../ui/Night";
import { Code } from "../lobby/invite/Invitation";
import { QrCode } from "../lobby/invite/QrCode";
import {
  memberOf,
  playersIn,
  playersText,
  ranking,
  stageName,
  type TournamentContext,
  tableName,
  tablesIn,
} from "./context";
import { planText } from "./Format";
import styles from "./Screen.module.css";
import { Standings } from "./Standings";
import { Champion, Corrections, Countdown } from "./Status";
import { byPlace } from "./Tables";

const PAGE_MS = 8000;
const STANDINGS_ROWS = 15;
/** By the size of the largest table, how many fit one above another. */
const TABLE_ROWS = [0, 0, 5, 4, 3, 3, 2];

/** For a projector: the way in, the tables and the standings. What does not fit comes round in pages. */
export function Screen({ context }: { context: TournamentContext }) {
  const { view, plan, game, code, link, online } = context;
  const { status, door } = view.progress;
  const joining = door === "open" || door === "late";
  const ranked = ranking(view);

  return (
    <Night>
      <Names value={view.members.map(({ name }) => name)}>
        <div
          className={styles.screen}
          data-game={game.id}
          data-status={status}
          data-ranked={ranked.length > 0}
        >
          <section className={styles.door}>
            <h1>{t("tournament:title", { game: game.name })}</h1>
            <QrCode link={link} />
            <p>
              <b>{t(joining ? "tournament:screen.scan" : "tournament:screen.follow")}</b>
              <span translate="no">{link.replace(/^https?:\/\//, "")}</span>
              {isLocal(link) && t("lobby:address.local")}
            </p>
            <Code code={code} />
            <Corrections context={context} most={1} />
            {!online && <OfflineBanner />}
          </section>

          <section className={styles.main}>
            {status === "lobby" ? (
              <Crowd context={context} />
            ) : status === "finished" ? (
              <div className={styles.podium}>
                <Champion context={context} />
              </div>
            ) : (
              <Stage context={context} columns={ranked.length ? 3 : 5} />
            )}
          </section>

          {ranked.length > 0 && (
            <section className={styles.standings} data-few={ranked.length <= 12}>
              <h2>{t("tournament:tabs.standings")}</h2>
              {/* The leaders stay, while the rest come round. */}
              <Pages items={ranked.slice(plan.table_size)} size={STANDINGS_ROWS - plan.table_size}>
                {(page) => (
                  <Standings context={context} members={[...ranked.slice(0, plan.table_size), ...page]} />
                )}
              </Pages>
            </section>
          )}
        </div>
      </Names>
    </Night>
  );
}

function Crowd({ context }: { context: TournamentContext }) {
  const players = playersIn(context.view);
  return (
    <>
      <h2>{playersText(players.length)}</h2>
      <p>{planText(context)}</p>
      <ul className={styles.crowd} aria-label={t("tournament:tabs.players")} data-many={players.length > 24}>
        {players.map(({ id, name, here }) => (
          <li key={id}>
            <Avatar name={name} id={id} away={!here} size="1.4em" />
            <Name name={name} />
          </li>
        ))}
      </ul>
    </>
  );
}

type Shown = Pick<StageTable, "number" | "final" | "lines"> & Partial<Pick<StageTable, "status">>;

/** The tables of this stage, or the draw for the next. */
function Stage({ context, columns }: { context: TournamentContext; columns: number }) {
  const { view, plan } = context;
  const { status, stage, seating = [] } = view.progress;
  const drawn = seating.map((table, index) => ({
    number: index + 1,
    final: stage === plan.stages,
    lines: table.map((member) => ({ member })),
  }));
  const tables: Shown[] = status === "playing" ? tablesIn(view) : drawn;
  const rows = TABLE_ROWS[Math.max(2, ...tables.map(({ lines }) => lines.length))] ?? 2;
  const few = tables.length <= 2 * (columns - 1);
  const next = t("tournament:screen.next", { stage: stageName(plan, stage + 1) });

  return (
    <>
      <header>
        <h2>{status === "playing" ? stageName(plan, stage) : next}</h2>
        <Countdown context={context} />
      </header>
      <Pages items={tables} size={rows * columns}>
        {(page) => (
          <div
            className={styles.tables}
            data-few={few}
            style={{ "--columns": columns - Number(few) } as CSSProperties}
          >
            {page.map((table) => (
              <section
                key={table.number}
                className={styles.table}
                data-status={table.status}
                aria-label={tableName(table)}
              >
                <h3>
                  {tableName(table)} {table.status === "over" && <Icon name="check" size="1em" />}
                </h3>
                <ul>
                  {[...table.lines].sort(byPlace).map(({ member, wins, points = 0 }) => (
                    <li key={member}>
                      <Name name={memberOf(view, member).name} />
                      {table.status === "over" && !table.final ? (
                        <b className={styles.figure}>+{points}</b>
                      ) : (
                        wins && (
                          <b className={styles.figure}>
                            <Icon name="trophy" size="0.85em" />
                            {wins}
                          </b>
                        )
                      )}
                    </li>
                  ))}
                </ul>
              </section>
            ))}
          </div>
        )}
      </Pages>
    </>
  );
}

interface PagesProps<Item> {
  items: Item[];
  size: number;
  children(page: Item[]): ReactNode;
}

function Pages<Item>({ items, size, children }: PagesProps<Item>) {
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = turns % pages;
  useEffect(() => {
    const timer = setInterval(() => setTurns((turned) => turned + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      {children(items.slice(page * size, (page + 1) * size))}
      {pages > 1 && <p className={styles.page}>{t("tournament:screen.page", { page: page + 1, pages })}</p>}
    </>
  );
}
