import { useId, useState } from "react";
import { download } from "../../browser/download";
import { t } from "../../locales";
import { apiUrl, pathOf } from "../../net/api";
import { goHome, tableUrl } from "../../net/route";
import { Menu, type MenuItem } from "../../table/frame/Menu";
import { OfflineBanner } from "../../table/frame/OfflineBanner";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Names } from "../../ui/Name";
import { Night } from "../../ui/Night";
import { Banner } from "../Banner";
import { Invitation } from "../lobby/invite/Invitation";
import { StorageWarning } from "../StorageWarning";
import { Summary } from "../settings/Summary";
import { ranking, type TournamentContext } from "./context";
import { Footer } from "./Footer";
import { Format, planText } from "./Format";
import styles from "./Hall.module.css";
import { Door, JoinForm, type SeatChoice } from "./Join";
import { CallTimeDialog, Latecomers } from "./organiser/jobs";
import { PlanDialog } from "./organiser/PlanDialog";
import { everyone, Standings } from "./Standings";
import { Champion, Corrections, Status } from "./Status";
import { Tables } from "./Tables";
import type { TableVisit } from "./useTableVisit";

const SCREEN = "M3 5h18v11H3zM12 16v4M8 20h8";
const DOWNLOAD = "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14";
const STOPWATCH = "M12 21a7.5 7.5 0 100-15 7.5 7.5 0 000 15zM12 10v4M9.5 3h5";

interface Props {
  context: TournamentContext;
  visit: TableVisit;
  seat: SeatChoice;
  /** For the menu. */
  items: MenuItem[];
  /** Opens the form for a member, by id, or for a finished table, by code. */
  onPick(picked: number | string): void;
  onInvite(): void;
  onLeave(): void;
}

/** A tournament away from its tables: before it, between its stages and after it. */
export function Hall({ context, visit, seat, items, onPick, onInvite, onLeave }: Props) {
  const { view, game, code, me, hosting, online } = context;
  const { status, door } = view.progress;
  const [open, setOpen] = useState<"menu" | "plan" | "time" | null>(null);
  const close = () => setOpen(null);
  const title = t("tournament:title", { game: game.name });
  const over = status === "finished";
  const gathering = status === "lobby";

  const screen: MenuItem = {
    label: t("tournament:menu.screen"),
    icon: SCREEN,
    onPick: () => void window.open(`${tableUrl(code, true)}?screen`, "_blank", "noopener"),
  };
  const results: MenuItem = {
    label: t("tournament:menu.results"),
    icon: DOWNLOAD,
    onPick: () => download(apiUrl(`${pathOf(code, true)}/results.csv`)),
  };
  const plan: MenuItem = {
    label: t("tournament:plan.title"),
    icon: "sliders",
    onPick: () => setOpen("plan"),
  };
  const time: MenuItem = {
    label: t("tournament:menu.callTime"),
    icon: STOPWATCH,
    onPick: () => setOpen("time"),
  };
  const leave: MenuItem = { label: t("tournament:menu.leave"), icon: "home", onPick: onLeave };
  const menu = [
    ...(hosting && !over ? [plan] : []),
    ...(hosting && status === "playing" ? [time] : []),
    screen,
    ...(ranking(view).length ? [results] : []),
    ...items,
  ];
  const shortcut = over ? results : hosting && gathering && screen;

  return (
    <Night>
      <Names value={view.members.map(({ name }) => name)}>
        <div className={styles.hall} data-game={game.id}>
          <Banner
            game={game.id}
            title={title}
            before={<Button variant="quiet" icon="back" aria-label={t("lobby:goHome")} onClick={goHome} />}
            after={
              <Button
                variant="quiet"
                icon="menu"
                aria-label={t("frame:menu")}
                aria-haspopup="dialog"
                onClick={() => setOpen("menu")}
              />
            }
          />
          <div className={styles.side}>
            {!online && <OfflineBanner />}
            <StorageWarning />
            <Champion context={context} />
            {!me && <Door context={context} seat={seat} />}
            {!(gathering && (hosting || !me)) && !(over && !me) && <Status context={context} />}
            {hosting && <Latecomers context={context} />}
            <Corrections context={context} most={1} />
            {me && gathering && (
              <Invitation context={context} title={t("tournament:code")} onMore={onInvite} />
            )}
            {me?.role === "watcher" && door === "open" && me.name === t("lobby:friends.organiser") && (
              <section className={styles.card}>
                <p>{t("tournament:door.playToo")}</p>
                <JoinForm context={context} />
              </section>
            )}
            {gathering && <Summary game={game} settings={view.plan.settings} text={planText(context)} />}
            {shortcut && (
              <Button icon={shortcut.icon} className={over ? "" : styles.wide} onClick={shortcut.onPick}>
                {shortcut.label}
              </Button>
            )}
          </div>
          <Boards context={context} visit={visit} onPick={onPick} />
          <Footer context={context} visit={visit} onPlan={plan.onPick} />
        </div>
        {open === "menu" && (
          <Menu caption={title} items={menu} leave={me && !over ? leave : undefined} onClose={close} />
        )}
        {open === "plan" && hosting && <PlanDialog context={context} onClose={close} />}
        {open === "time" && hosting && status === "playing" && (
          <CallTimeDialog context={context} onClose={close} />
        )}
      </Names>
    </Night>
  );
}

/** The standings, the tables and the scoring, one at a time. */
function Boards({ context, visit, onPick }: Pick<Props, "context" | "visit" | "onPick">) {
  const { view, game, hosting } = context;
  const [tab, setTab] = useState<"standings" | "tables" | "format">("standings");
  const group = useId();
  const ranked = ranking(view).length > 0;
  const gathering = view.progress.status === "lobby";

  return (
    <section className={styles.boards}>
      <div role="radiogroup" aria-label={t("tournament:tabs.title")} className={styles.tabs}>
        {(["standings", "tables", "format"] as const).map((one) => (
          <Choice key={one} group={group} chosen={one === tab} onChoose={() => setTab(one)}>
            {t(`tournament:tabs.${one === "standings" && !ranked ? "players" : one}`)}
          </Choice>
        ))}
      </div>
      {tab === "standings" && (
        <>
          <Standings
            context={context}
            members={everyone(context)}
            onPick={hosting || view.progress.status !== "finished" ? ({ id }) => onPick(id) : undefined}
          />
          {ranked && (
            <p className={styles.key}>
              {t("tournament:standings.key")} {t("tournament:format.ties")}
            </p>
          )}
          {hosting && view.progress.status !== "finished" && (
            <p className={styles.key}>{t("tournament:status.appointed")}</p>
          )}
        </>
      )}
      {tab === "tables" && (
        <Tables
          context={context}
          onWatch={visit.playing ? undefined : ({ code }) => visit.open(code)}
          onCorrect={({ code }) => onPick(code)}
        />
      )}
      {tab === "tables" && view.corrections.length > 1 && <Corrections context={context} />}
      {tab === "format" && (
        <>
          <Format context={context} />
          {!gathering && <Summary game={game} settings={view.plan.settings} text={planText(context)} />}
        </>
      )}
    </section>
  );
}
