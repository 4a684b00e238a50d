import { useEffect, useMemo, useState } from "react";
import { t } from "../../locales";
import { leaveForGood } from "../../net/farewells";
import { goHome } from "../../net/route";
import { stayAwake } from "../../table/attention/awake";
import type { MenuItem } from "../../table/frame/Menu";
import { Confirm } from "../../ui/Confirm";
import { useHidden } from "../../ui/timing";
import { AddressNews, InviteDialog, MoveDialog, NewAddress } from "../lobby";
import { useAskBeforeLosingSeat, useRecord } from "../visit/keeping";
import { useRenewal } from "../visit/useRenewal";
import { AtTable } from "./AtTable";
import type { TournamentContext } from "./context";
import { Hall } from "./Hall";
import type { SeatChoice } from "./Join";
import { CorrectDialog } from "./organiser/CorrectDialog";
import { PersonDialog } from "./organiser/PersonDialog";
import { Screen } from "./Screen";
import { useTableVisit } from "./useTableVisit";

/** A sleeping phone would miss the start of a stage. */
const AWAKE_MS = 60 * 60_000;

/**
 * A tournament that is open: the table that is due, or else the hall, or a projector's screen. Its dialogs are
 * kept here, so the start of a stage shuts none that is in use.
 */
export function Evening({ context, seat }: { context: TournamentContext; seat?: SeatChoice }) {
  const { connection, view, me, code, hosting, online, address } = context;
  const { own, stale, token } = connection.snapshot();
  const visit = useTableVisit(view, own?.table ?? null, Boolean(me) || !seat);
  const [open, setOpen] = useState<"invite" | "move" | "leave" | null>(null);
  const close = () => setOpen(null);
  const [picked, setPicked] = useState<number | string | null>(null);
  const person = view.members.find(({ id }) => id === picked);
  const result = view.tables.find((table) => table.code === picked);

  const { settings } = view.plan;
  const played = useMemo(
    () => ({ settings, members: view.members, match: { rounds: own?.rounds } }),
    [settings, view.members, own?.rounds],
  );
  useRecord(played, me?.id ?? null);
  useAskBeforeLosingSeat(Boolean(me));
  useRenewal(visit.connection ?? connection, stale);

  const { status, stage } = view.progress;
  const waits = !useHidden() && !visit.shown && (!seat || (Boolean(me) && status !== "finished"));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each stage is a new wait
  useEffect(() => (waits ? stayAwake(AWAKE_MS) : undefined), [waits, stage]);

  function leave() {
    if (token && me) leaveForGood({ code, token, name: me.name, tournament: true });
    goHome();
  }

  const invite: MenuItem = { label: t("lobby:invitation.open"), icon: "qr", onPick: () => setOpen("invite") };
  const move: MenuItem = { label: t("lobby:move.open"), icon: "phone", onPick: () => setOpen("move") };
  const items = me ? [invite, move] : [invite];

  return (
    <>
      {visit.shown ? (
        <AtTable context={context} visit={visit} items={items} />
      ) : seat ? (
        <Hall
          context={context}
          visit={visit}
          seat={seat}
          items={items}
          onPick={setPicked}
          onInvite={invite.onPick}
          onLeave={() => setOpen("leave")}
        />
      ) : (
        <Screen context={context} />
      )}
      {me && address.tunnelled && !online && <NewAddress context={context} />}
      {seat && address.sharing && <AddressNews context={context} onInvite={invite.onPick} />}
      {person && <PersonDialog context={context} member={person} onClose={() => setPicked(null)} />}
      {result && hosting && (
        <CorrectDialog context={context} table={result} onClose={() => setPicked(null)} />
      )}
      {open === "invite" && <InviteDialog context={context} onClose={close} />}
      {open === "move" && <MoveDialog context={context} onClose={close} />}
      {open === "leave" && (
        <Confirm
          title={t("tournament:menu.leaveTitle")}
          warning={t(hosting ? "tournament:menu.leaveOrganiser" : "tournament:menu.leaveWarning")}
          cancel={t("frame:leave.stay")}
          action={t("frame:leave.leave")}
          onConfirm={leave}
          onClose={close}
        />
      )}
    </>
  );
}
