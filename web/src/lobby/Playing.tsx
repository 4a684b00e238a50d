import { use, useState } from "react";
import { Room } from "../table/Room";
import type { GameScreen } from "../table/screen";
import { Shuffle } from "../table/shuffle/context";
import { Talk } from "../talk/Talk";
import { InviteDialog } from "./invite/InviteDialog";
import { PlayersDialog } from "./players/PlayersDialog";
import { WatchingNote } from "./players/WatchingNote";
import { go, homeUrl, replayUrl } from "./route";
import type { Sitting } from "./sitting";
import { t } from "./text";

interface Props {
  sitting: Sitting;
  screen: GameScreen;
  onLeave(): void;
}

/** A table after the deal: the room, with what only a table on a server has. */
export function Playing({ sitting, screen, onLeave }: Props) {
  const { connection, table, link } = sitting;
  const [open, setOpen] = useState<"invite" | "players" | null>(null);
  const shuffle = use(Shuffle);
  const close = () => setOpen(null);
  return (
    <>
      <Room
        connection={connection}
        screen={screen}
        items={[
          { label: t("lobby:invitation.open"), icon: "qr", onPick: () => setOpen("invite") },
          { label: t("lobby:table.players"), icon: "friends", onPick: () => setOpen("players") },
          { label: t("shuffle:title"), icon: "lock", onPick: () => shuffle?.open() },
        ]}
        button={<Talk connection={connection} game={table.settings.game} />}
        replayUrl={replayUrl}
        onStepAway={() => go(homeUrl())}
        onLeave={onLeave}
      />
      <WatchingNote sitting={sitting} />
      {open === "invite" && <InviteDialog code={table.code} link={link} onClose={close} />}
      {open === "players" && <PlayersDialog sitting={sitting} onClose={close} />}
    </>
  );
}
