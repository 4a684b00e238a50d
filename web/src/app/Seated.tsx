import { use, useEffect, useState } from "react";
import { leaveForGood } from "../net/farewells";
import { Room } from "../table/Room";
import type { MenuItem } from "../table/room/Menu";
import type { GameScreen } from "../table/screen";
import { Shuffle } from "../table/shuffle/context";
import { TalkButton } from "../talk/TalkButton";
import { canKeep } from "../ui/storage";
import { InviteDialog } from "./invite/InviteDialog";
import { Lobby } from "./Lobby";
import { MoveDialog } from "./players/MoveDialog";
import { PlayersDialog } from "./players/PlayersDialog";
import { SeatDialog } from "./players/SeatDialog";
import { WatchingNote } from "./players/WatchingNote";
import { goHome, replayUrl } from "./route";
import type { Sitting } from "./sitting";
import { t } from "./text";

interface Props {
  sitting: Sitting;
  screen: GameScreen;
  dealt: boolean;
}

/** A member's screen: the lobby, or the room. Its dialogs are kept here, so a deal shuts none that is in use. */
export function Seated({ sitting, screen, dealt }: Props) {
  const { connection, table, you } = sitting;
  const [open, setOpen] = useState<"invite" | "players" | "move" | null>(null);
  const [editing, setEditing] = useState(false);
  const shuffle = use(Shuffle);
  const member = table.members.find(({ id }) => id === you);
  const close = () => setOpen(null);
  const edit = () => setEditing(true);
  useAskBeforeLosingSeat();

  function leave() {
    const { token } = connection.snapshot();
    if (token) leaveForGood({ code: table.code, token, name: member?.name ?? "" });
    goHome();
  }

  const invite: MenuItem = { label: t("lobby:invitation.open"), icon: "qr", onPick: () => setOpen("invite") };
  const move: MenuItem = { label: t("lobby:move.open"), icon: "phone", onPick: () => setOpen("move") };

  return (
    <>
      {dealt ? (
        <Room
          connection={connection}
          screen={screen}
          items={[
            invite,
            { label: t("lobby:table.players"), icon: "friends", onPick: () => setOpen("players") },
            move,
            { label: t("shuffle:title"), icon: "lock", onPick: () => shuffle?.open() },
          ]}
          button={<TalkButton />}
          note={<WatchingNote sitting={sitting} />}
          replayUrl={replayUrl}
          onStepAway={goHome}
          onLeave={leave}
        />
      ) : (
        <Lobby
          sitting={sitting}
          screen={screen}
          items={[move]}
          onInvite={invite.onPick}
          onEdit={edit}
          onStepAway={goHome}
          onLeave={leave}
        />
      )}
      {open === "invite" && <InviteDialog sitting={sitting} onClose={close} />}
      {open === "players" && <PlayersDialog sitting={sitting} onEdit={edit} onClose={close} />}
      {open === "move" && <MoveDialog sitting={sitting} onClose={close} />}
      {editing && member && (
        <SeatDialog
          sitting={sitting}
          member={member}
          onMove={move.onPick}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

/** With no storage the seat lives only in this page, so the browser is to ask before it goes. */
function useAskBeforeLosingSeat(): void {
  useEffect(() => {
    if (canKeep("tab")) return;
    const ask = (event: BeforeUnloadEvent) => {
      event.preventDefault();
      event.returnValue = true; // for Chrome before 119
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, []);
}
