import { type ReactNode, useCallback, useEffect, useState } from "react";
import { games } from "../games";
import type { Preview } from "../net/messages";
import type { SocketConnection } from "../net/socket";
import { useCommand } from "../table/room/useCommand";
import { isolate } from "../text";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Banner } from "./Banner";
import { Doorway } from "./Doorway";
import styles from "./JoinPage.module.css";
import { NameField } from "./NameField";
import { rememberedName } from "./name";
import { Panel } from "./Panel";
import { Problem } from "./Problem";
import { takeCarried } from "./route";
import { t } from "./text";

interface Props {
  connection: SocketConnection;
  preview: Preview;
  /** The link was meant to bring a seat with it, and did not. */
  lapsed: boolean;
  /** Other ways in. */
  children: ReactNode;
}

export function JoinPage({ connection, preview, lapsed, children }: Props) {
  const [name, setName] = useState(() => rememberedName.read() ?? "");
  const { send, busy, problem } = useCommand(connection, "lobby");
  const full = preview.door === "full";
  const game = games[preview.game]?.name ?? preview.game;
  const title = preview.host
    ? t("lobby:join.hosted", { host: isolate(preview.host), game })
    : t("lobby:join.unhosted", { game });

  const join = useCallback(
    async (name: string, watch: boolean) => {
      if (await send({ type: "join", name, watch })) rememberedName.write(name.trim());
    },
    [send],
  );

  useEffect(() => {
    const { joinAs } = takeCarried();
    if (!joinAs) return;
    setName(joinAs);
    // A name that is seated already may be this person's own, from a tab that they closed.
    if (!full && !preview.names.includes(joinAs)) void join(joinAs, false);
  }, [join, full, preview]);

  return (
    <Doorway>
      <Banner game={preview.game} title={title} />
      <Panel>
        <ul className={styles.seated} aria-label={t("lobby:join.seated")}>
          {preview.names.map((seated, index) => (
            <li key={seated}>
              <Avatar name={seated} id={index} size={28} />
              <bdi>{seated}</bdi>
            </li>
          ))}
        </ul>
        {(full || preview.status === "playing") && (
          <p className={styles.note}>{t(full ? "lobby:join.full" : "lobby:join.underway")}</p>
        )}
        <Problem text={lapsed ? t("lobby:move.lapsed") : null} />
        <form
          className={styles.form}
          onSubmit={(event) => {
            event.preventDefault();
            void join(name, full);
          }}
        >
          <NameField value={name} onChange={setName} />
          <Problem text={problem} />
          <Button type="submit" variant="primary" size="large" aria-busy={busy}>
            {t(full ? "lobby:join.watch" : "lobby:join.join")}
          </Button>
          {!full && (
            <Button variant="quiet" icon="eye" className={styles.watch} onClick={() => join(name, true)}>
              {t("lobby:join.watch")}
            </Button>
          )}
        </form>
        {children}
      </Panel>
    </Doorway>
  );
}
