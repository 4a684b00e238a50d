import type { ReactNode } from "react";
import { Button } from "../ui/Button";
import { Doorway } from "./Doorway";
import type en from "./en";
import { LostCard } from "./LostCard";
import styles from "./Notice.module.css";
import { Panel } from "./Panel";
import { goHome, homeUrl } from "./route";
import { t } from "./text";

type Kind = Exclude<keyof typeof en.notice, "playHere" | "reload">;

interface Props {
  kind: Kind;
  code?: string;
  cause?: string;
  children?: ReactNode;
}

/** Why there is no table to show, and what to do next. */
export function Notice({ kind, code, cause, children }: Props) {
  return (
    <Doorway>
      <Panel>
        <div className={styles.words}>
          <LostCard />
          <h1>{t(`lobby:notice.${kind}.title`)}</h1>
          {cause && <p role="alert">{cause}</p>}
          <p>{t(`lobby:notice.${kind}.advice`, { code })}</p>
        </div>
        {children}
        {(kind === "outdated" || kind === "crashed") && (
          <Button variant="primary" onClick={() => location.reload()}>
            {t("lobby:notice.reload")}
          </Button>
        )}
        <Button icon="home" onClick={() => (kind === "crashed" ? location.assign(homeUrl()) : goHome())}>
          {t("lobby:goHome")}
        </Button>
      </Panel>
    </Doorway>
  );
}
