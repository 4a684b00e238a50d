import { use, useState } from "react";
import { useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import { leaveForGood } from "../../net/farewells";
import { goHome, replayUrl } from "../../net/route";
import { NameQuestion, RecordNote } from "../../record/parts";
import { aloneWithBots } from "../../table/coach/useHint";
import type { MenuItem } from "../../table/frame/Menu";
import { TableFrame } from "../../table/frame/TableFrame";
import type { Game } from "../../table/game";
import { Shuffle } from "../../table/shuffle/verdict";
import { useCommand } from "../../table/useCommand";
import { TalkButton } from "../../talk/TalkButton";
import { Finding } from "../../ui/Connecting";
import { usePreload } from "../../ui/deferred";
import { useTimeout } from "../../ui/timing";
import {
  InviteDialog,
  LOBBY,
  MoveDialog,
  OPEN_TABLES,
  PlayersDialog,
  SeatDialog,
  WaitingLesson,
  WatchingNote,
} from "../parts";
import type { TableContext } from "./context";
import { useAskBeforeLosingSeat, useRecord } from "./keeping";
import { Toast } from "./Toast";
import { useLesson } from "./useLesson";

const PAUSE = "M8.5 5v14M15.5 5v14";
const REFUSAL_MS = 4000;

interface Props {
  context: TableContext;
  game: Game;
  dealt: boolean;
  online: boolean;
}

/** A member's screen: the lobby, or the round. Its dialogs are kept here, so a deal shuts none that is in use. */
export function Seated({ context, game, dealt, online }: Props) {
  const { connection, table, you } = context;
  const [open, setOpen] = useState<"invite" | "players" | "move" | null>(null);
  const [editing, setEditing] = useState(false);
  const shuffle = use(Shuffle);
  const member = table.members.find(({ id }) => id === you);
  const close = () => setOpen(null);
  const edit = () => setEditing(true);
  useAskBeforeLosingSeat();
  useRecord(table, you);
  usePreload(OPEN_TABLES);
  const screen = useLoaded(game.screen);
  // The way to a tunnel's new address must have come before the old one goes.
  const { sharing, tunnelled } = context.address;
  const lobby = useLoaded(dealt && !sharing ? undefined : LOBBY);
  const lesson = useLesson(context);
  const pausing = useCommand(connection, "frame");
  useTimeout(pausing.problem ? REFUSAL_MS : null, pausing.problem, pausing.forget);
  const seated = table.seats.some((id) => id === you);

  function leave() {
    const { token } = connection.snapshot();
    if (token) leaveForGood({ code: table.code, token, name: member?.name ?? "" });
    goHome();
  }

  function stepAway() {
    // A game alone waits instead.
    if (!aloneWithBots(table, you)) void connection.send({ type: "step-away" });
    goHome();
  }

  const invite: MenuItem = { label: t("lobby:invitation.open"), icon: "qr", onPick: () => setOpen("invite") };
  const move: MenuItem = { label: t("lobby:move.open"), icon: "phone", onPick: () => setOpen("move") };

  const pause: MenuItem = {
    label: t("lobby:table.pause"),
    icon: PAUSE,
    onPick: () => void pausing.send({ type: "pause-table" }),
  };

  return (
    <>
      {lesson.learning && game.lesson ? (
        <WaitingLesson key={game.id} game={game} onEnd={lesson.end} />
      ) : screen && dealt ? (
        <TableFrame
          connection={connection}
          screen={screen}
          items={[
            ...(seated && table.status === "playing" && !table.pause ? [pause] : []),
            invite,
            { label: t("lobby:table.players"), icon: "friends", onPick: () => setOpen("players") },
            move,
            { label: t("shuffle:title"), icon: "lock", onPick: () => shuffle?.open() },
          ]}
          button={<TalkButton />}
          note={!seated && <WatchingNote context={context} game={game} onLearn={lesson.begin} />}
          // A replay opens in a tab of its own, and its address names the table to go back to.
          replayLink={
            game.replay &&
            ((id) => ({ href: `${replayUrl(id)}?table=${table.code}`, target: "_blank", rel: "noopener" }))
          }
          sequel={{ note: seated && <RecordNote connection={connection} /> }}
          onStepAway={stepAway}
          onLeave={leave}
        />
      ) : lobby ? (
        <lobby.Lobby
          context={context}
          game={game}
          items={[move]}
          onInvite={invite.onPick}
          onEdit={edit}
          onLearn={lesson.begin}
          onStepAway={goHome}
          onLeave={leave}
        />
      ) : (
        <Finding />
      )}

      {lesson.called && <Toast role="status" floats text={t("lobby:ready.called")} />}
      {pausing.problem && <Toast role="alert" text={pausing.problem} />}
      {tunnelled && !online && lobby && <lobby.NewAddress context={context} />}
      {sharing && lobby && <lobby.AddressNews context={context} onInvite={invite.onPick} />}
      {open === "invite" && (
        <InviteDialog context={context} onClose={close}>
          <NameQuestion connection={connection} />
        </InviteDialog>
      )}
      {open === "players" && <PlayersDialog context={context} onEdit={edit} onClose={close} />}
      {open === "move" && <MoveDialog context={context} onClose={close} />}
      {editing && member && (
        <SeatDialog
          context={context}
          member={member}
          onMove={move.onPick}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
