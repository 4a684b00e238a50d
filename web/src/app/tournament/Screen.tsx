import { type ReactNode, useEffect, useState } from "react";
import { t } from "../../locales";
import { isLocal } from "../../share/address";
import { OfflineBanner } from "../../table/frame/OfflineBanner";
import { Avatar } from "../../ui/Avatar";
import { Name, Names } from "../../ui/Name";
import { Night } from "../../ui/Night";
import { Code } from "../lobby/invite/Invitation";
import { QrCode } from "../lobby/invite/QrCode";
import { playersIn, playersText, ranking, stageName, type TournamentContext, tablesIn } from "./context";
import { planText } from "./Format";
import styles from "./Screen.module.css";
import { Standings } from "./Standings";
import { Champion, Corrections, Countdown } from "./Status";
import { DrawnCard, TableCard } from "./Tables";

const PAGE_MS = 8000;
const ROWS = 16;
/** By the size of the largest, how many tables fit. */
const CARDS = [0, 0, 8, 6, 6, 4, 4];
const DRAWN_CARDS = 12;

/** For a projector: the way in, the tables and the standings. What does not fit comes round in pages. */
export function Screen({ context }: { context: TournamentContext }) {
  const { view, plan, game, code, link, online } = context;
  const { status, stage, door, seating = [] } = view.progress;
  const joining = door === "open" || door === "late";
  const ranked = ranking(view);
  const players = playersIn(view);
  const tables = tablesIn(view);
  const largest = Math.max(2, ...tables.map(({ lines }) => lines.length));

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
            {status === "lobby" && (
              <>
                <h2>{playersText(players.length)}</h2>
                <p>{planText(context)}</p>
                <ul
                  className={styles.crowd}
                  aria-label={t("tournament:tabs.players")}
                  data-many={players.length > 30}
                >
                  {players.map(({ id, name, here }) => (
                    <li key={id}>
                      <Avatar name={name} id={id} away={!here} size="1.4em" />
                      <Name name={name} />
                    </li>
                  ))}
                </ul>
              </>
            )}
            {(status === "playing" || status === "between") && (
              <header>
                <h2>
                  {status === "playing"
                    ? stageName(plan, stage)
                    : t("tournament:status.next", { stage: stageName(plan, stage + 1) })}
                </h2>
                <Countdown context={context} />
              </header>
            )}
            {status === "playing" && (
              <Pages items={tables} size={(CARDS[largest] ?? 4) * (ranked.length ? 1 : 2)}>
                {(page) => (
                  <div className={styles.cards} data-few={tables.length <= (ranked.length ? 1 : 6)}>
                    {page.map((table) => (
                      <TableCard key={table.code} context={context} table={table} />
                    ))}
                  </div>
                )}
              </Pages>
            )}
            {status === "between" && (
              <Pages
                items={seating.map((_, index) => index + 1)}
                size={plan.table_size > 4 ? 8 : DRAWN_CARDS}
              >
                {(page) => (
                  <div className={styles.cards} data-few={seating.length <= 4}>
                    {page.map((number) => (
                      <DrawnCard key={number} context={context} number={number} />
                    ))}
                  </div>
                )}
              </Pages>
            )}
            <div className={styles.podium}>
              <Champion context={context} />
            </div>
          </section>

          {ranked.length > 0 && (
            <section className={styles.standings} data-few={ranked.length <= 12}>
              <h2>{t("tournament:tabs.standings")}</h2>
              <Pages items={ranked} size={ROWS}>
                {(page) => <Standings context={context} members={page} />}
              </Pages>
            </section>
          )}
        </div>
      </Names>
    </Night>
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
