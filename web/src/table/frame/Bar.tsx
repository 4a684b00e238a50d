import { type ReactNode, type RefObject, useState } from "react";
import { t } from "../../locales";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useReached } from "../../ui/timing";
import { useBack } from "../../ui/useBack";
import { HintButton, HintNote } from "../coach/Hint";
import { aloneWithBots, useHint } from "../coach/useHint";
import {
  EXTRAS,
  Hurry,
  LeaveDialog,
  Log,
  Menu,
  PaceDialog,
  RulesSheet,
  ScoresDialog,
  TakeOver,
} from "../deferred";
import type { GameScreen, TableProps } from "../game";
import type { Entry } from "../log/entries";
import { Ticker } from "../log/Ticker";
import { audienceOf } from "../narration";
import type { AutoDraw } from "../pace/useAutoDraw";
import { isOut } from "../result/out";
import type { ReplayLink } from "../result/sequel";
import { SoundButton } from "../sound/SoundButton";
import styles from "./Bar.module.css";
import type { MenuItem } from "./Menu";
import { OfflineBanner } from "./OfflineBanner";

interface Props extends Omit<TableProps, "aside"> {
  screen: GameScreen;
  /** Holds what a hint points at. */
  floor: RefObject<HTMLElement | null>;
  log: Entry[];
  /** The round is over, and its cards have been turned up. */
  revealed: boolean;
  items: MenuItem[];
  button: ReactNode;
  bulletin: ReactNode;
  autoDraw?: AutoDraw;
  replayLink?: ReplayLink;
  /** Given while the result has been put aside. */
  onShowResult?(): void;
  onStepAway?(): void;
  onLeave(): void;
  keepsSeat?: boolean;
}

function ShowResult({ onShow }: { onShow(): void }) {
  useBack(onShow);
  return (
    <Button variant="primary" className={styles.show} autoFocus onClick={onShow}>
      {t("frame:result.show")}
    </Button>
  );
}

/** Above the table. All that would otherwise lie over the cards takes turns in its middle. */
export function Bar(props: Props) {
  const { connection, snapshot, screen, floor, log, revealed, items, button, autoDraw } = props;
  const { replayLink, onShowResult, onStepAway, onLeave, keepsSeat } = props;
  const { table, round, you, online, story = [] } = snapshot;
  const hint = useHint(connection, screen, table, round);
  // Someone has kept the table waiting for long enough.
  const canHurry = useReached(snapshot.roundAt + (round.hurry_in_ms ?? Infinity));
  const watching = round.seat === null;
  const [open, setOpen] = useState<"menu" | "rules" | "scores" | "log" | "pace" | "leave" | null>(null);
  const close = () => setOpen(null);
  const finished = table.match.rounds?.slice(-1)[0]?.number ?? 0;
  const number = table.status === "playing" ? finished + 1 : finished;
  const numbered = t("frame:round", { number });
  const onlooker = t(isOut(table, you) ? "frame:out" : "frame:watching");
  const heading = `${screen.name} · ${numbered}`;

  const shortcuts: MenuItem[] = [
    { label: t("frame:rules"), icon: "book", onPick: () => setOpen("rules") },
    { label: t("frame:scores.title"), icon: "trophy", onPick: () => setOpen("scores") },
  ];
  const menu: MenuItem[] = [
    ...shortcuts,
    { label: t("log:title"), icon: "log", onPick: () => setOpen("log") },
    { label: t("pace:title"), icon: "sliders", onPick: () => setOpen("pace") },
    ...items,
  ];
  const leave: MenuItem = {
    label: t("frame:leave.open"),
    icon: "home",
    onPick: keepsSeat ? onLeave : () => setOpen("leave"),
  };

  function urgent() {
    if (onShowResult) {
      return <ShowResult onShow={onShowResult} />;
    }
    if (online && table.members.some(({ id, presence }) => id === you && presence === "stand-in")) {
      return <TakeOver connection={connection} />;
    }
    return online && canHurry && <Hurry connection={connection} table={table} round={round} />;
  }

  const pressing = urgent();
  // The bots find their voices when the extras have come. Nothing is fetched sooner for them.
  const Quips = EXTRAS.value?.Quips;
  return (
    <>
      <header className={styles.bar} data-hinting={hint.remark !== null}>
        <div className={styles.corner}>
          <Button
            variant="quiet"
            icon="menu"
            aria-label={t("frame:menu")}
            aria-haspopup="dialog"
            onClick={() => setOpen("menu")}
          />
          {connection.hint && screen.coach && aloneWithBots(table, you) && (
            <HintButton hint={hint} ready={round.legal.length > 0} />
          )}
          <h1 className={styles.title}>
            {screen.name} <span>{watching ? `${numbered} · ${onlooker}` : numbered}</span>
          </h1>
          {watching && (
            <span className={styles.watching} aria-hidden>
              {onlooker}
            </span>
          )}
        </div>
        <div className={styles.middle}>
          {Quips && (
            <Quips
              connection={connection}
              screen={screen}
              revealed={revealed}
              hushed={Boolean(pressing) || !online}
            />
          )}
          {pressing || props.bulletin || <Ticker log={log} resting={heading} onOpen={() => setOpen("log")} />}
          {!online && <OfflineBanner className={styles.offline} />}
        </div>
        <HintNote hint={hint} floor={floor} className={styles.note} />
        <div className={styles.tools}>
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
      {open === "menu" && (
        <Menu caption={heading} items={menu} leave={leave} shared={table.code !== ""} onClose={close} />
      )}
      {open === "rules" && (
        <RulesSheet
          game={screen}
          rules={table.settings.rules}
          untimed={table.settings.untimed}
          onClose={close}
        />
      )}
      {open === "scores" && <ScoresDialog table={table} you={you} replayLink={replayLink} onClose={close} />}
      {open === "log" && (
        <Dialog title={t("log:title")} long onClose={close}>
          <Log
            log={log}
            ending={revealed ? screen.narration.ending?.(round, audienceOf(snapshot), story) : null}
          />
        </Dialog>
      )}
      {open === "pace" && (
        <PaceDialog connection={connection} table={table} you={you} autoDraw={autoDraw} onClose={close} />
      )}
      {open === "leave" && <LeaveDialog onStay={close} onStepAway={onStepAway} onLeave={onLeave} />}
    </>
  );
}
