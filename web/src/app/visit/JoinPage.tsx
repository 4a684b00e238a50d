import { type ReactNode, useCallback, useEffect } from "react";
import { isolate, t } from "../../locales";
import type { Preview } from "../../net/messages";
import { takeCarried } from "../../net/route";
import type { Seat } from "../../net/seats";
import type { SocketConnection } from "../../net/socket";
import { useCommand } from "../../table/useCommand";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Name, Names } from "../../ui/Name";
import { Panel } from "../../ui/Night";
import { Problem } from "../../ui/Problem";
import { Banner } from "../Banner";
import { Doorway } from "../Doorway";
import { games } from "../games";
import { NameField } from "../NameField";
import { rememberName, useName } from "../name";
import { StorageWarning } from "../StorageWarning";
import styles from "./JoinPage.module.css";

interface Props {
  connection: SocketConnection;
  preview: Preview;
  /** This browser's seats here. With any, to join is to be a second player. */
  seats: Seat[];
  /** Why a seat that was expected is not here. */
  news: string | null;
  /** The page came through a tunnel, whose address may have been another a moment ago. */
  tunnelled: boolean;
  /** The ways back to `seats`. */
  children: ReactNode;
}

export function JoinPage({ connection, preview, seats, news, tunnelled, children }: Props) {
  const returning = seats.length > 0;
  const [name, setName] = useName(seats.map((seat) => seat.name));
  const { send, busy, problem } = useCommand(connection, "lobby");
  const full = preview.door === "full";
  const namesake = preview.names.find((seated) => seated.toLowerCase() === name.trim().toLowerCase());
  const game = games[preview.game]?.name ?? preview.game;
  const title = preview.host
    ? t("lobby:join.hosted", { host: isolate(preview.host), game })
    : t("lobby:join.unhosted", { game });

  const join = useCallback(
    async (name: string, watch: boolean) => {
      if (await send({ type: "join", name, watch })) rememberName(name);
    },
    [send],
  );

  useEffect(() => {
    const { joinAs } = takeCarried();
    // A name that is seated already may be this person's own, from another browser.
    if (joinAs && !full && !returning && !preview.names.includes(joinAs)) void join(joinAs, false);
  }, [join, full, returning, preview]);

  return (
    <Doorway>
      <Banner game={preview.game} title={title} />
      <Panel>
        <div className={styles.page}>
          <div className={styles.part}>
            {children}
            <Names value={preview.names}>
              <ul className={styles.seated} aria-label={t("lobby:join.seated")}>
                {preview.names.map((seated, index) => (
                  <li key={seated}>
                    <Avatar name={seated} id={index} size={24} />
                    <Name name={seated} />
                  </li>
                ))}
              </ul>
            </Names>
            {!returning && (full || preview.status === "playing") && (
              <p className={styles.note}>{t(full ? "lobby:join.full" : "lobby:join.underway")}</p>
            )}
            <Problem text={news} />
            <StorageWarning />
          </div>
          <form
            className={styles.part}
            onSubmit={(event) => {
              event.preventDefault();
              if (!busy) void join(name, full);
            }}
          >
            {returning && <h2 className={styles.other}>{t("lobby:join.other")}</h2>}
            <NameField value={name} onChange={setName} />
            {tunnelled && namesake && !returning && (
              <p role="status" className={styles.note}>
                {t("lobby:join.moved", { name: isolate(namesake) })}
              </p>
            )}
            <Problem text={problem} />
            <div className={styles.ways}>
              <Button
                type="submit"
                variant={returning ? "secondary" : "primary"}
                size={returning ? "normal" : "large"}
                aria-busy={busy}
              >
                {t(full ? "lobby:join.watch" : "lobby:join.join")}
              </Button>
              {!full && (
                <Button
                  variant="quiet"
                  icon="eye"
                  className={styles.watch}
                  onClick={() => busy || join(name, true)}
                >
                  {t("lobby:join.watch")}
                </Button>
              )}
            </div>
          </form>
        </div>
      </Panel>
    </Doorway>
  );
}
