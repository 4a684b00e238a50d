import { type ReactNode, useState } from "react";
import type { TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Entry } from "../log/entries";
import { Log } from "../log/Log";
import { Notice } from "../log/Notice";
import { Ticker } from "../log/Ticker";
import { ScoresDialog } from "../result/ScoresDialog";
import { isOut } from "../result/standings";
import type { GameScreen } from "../screen";
import { RulesSheet } from "../sheet/RulesSheet";
import { SoundButton } from "../sound/SoundButton";
import styles from "./Bar.module.css";
import { LeaveDialog } from "./LeaveDialog";
import { Menu, type MenuItem } from "./Menu";
import { t } from "./text";

interface Props {
  screen: GameScreen;
  table: TableView;
  you: number | null;
  watching: boolean;
  log: Entry[];
  items: MenuItem[];
  hint: ReactNode;
  button: ReactNode;
  /** Lies over the ticker. */
  children: ReactNode;
  replayUrl?(id: string): string;
  onStepAway?(): void;
  onLeave(): void;
}

/** Above the table. On a phone each corner has room for two buttons. */
export function Bar(props: Props) {
  const { screen, table, you, watching, log, items, hint, button, children } = props;
  const { replayUrl, onStepAway, onLeave } = props;
  const [open, setOpen] = useState<"menu" | "rules" | "scores" | "log" | "leave" | null>(null);
  const close = () => setOpen(null);
  const finished = table.match.rounds?.slice(-1)[0]?.number ?? 0;
  const number = table.status === "playing" ? finished + 1 : finished;
  const round = t("room:round", { number });
  const onlooker = t(isOut(table, you) ? "room:out" : "room:watching");
  const heading = `${screen.name} · ${round}`;

  const shortcuts: MenuItem[] = [
    { label: t("room:rules"), icon: "book", onPick: () => setOpen("rules") },
    { label: t("room:scores.title"), icon: "trophy", onPick: () => setOpen("scores") },
  ];
  const menu: MenuItem[] = [
    ...shortcuts,
    { label: t("log:title"), icon: "log", onPick: () => setOpen("log") },
    ...items,
    { label: t("room:leave.open"), icon: "home", onPick: () => setOpen("leave") },
  ];

  return (
    <>
      <header className={styles.bar} data-hints={Boolean(hint)}>
        <div className={styles.corner}>
          <Button
            variant="quiet"
            icon="menu"
            aria-label={t("room:menu")}
            aria-haspopup="dialog"
            onClick={() => setOpen("menu")}
          />
          {hint}
          <h1 className={styles.title}>
            {screen.name} <span>{watching ? `${round} · ${onlooker}` : round}</span>
          </h1>
          {watching && (
            <span className={styles.watching} aria-hidden>
              {onlooker}
            </span>
          )}
        </div>
        <div className={styles.middle}>
          <Ticker log={log} resting={heading} onOpen={() => setOpen("log")} />
          <Notice log={log} />
          {children}
        </div>
        <div className={styles.corner}>
          {shortcuts.map(({ label, icon, onPick }) => (
            <Button
              key={icon}
              variant="quiet"
              icon={icon}
              className={styles.shortcut}
              aria-label={label}
              title={label}
              onClick={onPick}
            />
          ))}
          {button}
          <SoundButton />
        </div>
      </header>
      {open === "menu" && <Menu caption={heading} items={menu} onClose={close} />}
      {open === "rules" && <RulesSheet screen={screen} rules={table.settings.rules} onClose={close} />}
      {open === "scores" && <ScoresDialog table={table} you={you} replayUrl={replayUrl} onClose={close} />}
      {open === "log" && (
        <Dialog title={t("log:title")} long onClose={close}>
          <Log log={log} />
        </Dialog>
      )}
      {open === "leave" && <LeaveDialog onStay={close} onStepAway={onStepAway} onLeave={onLeave} />}
    </>
  );
}
