import { useState } from "react";
import { t } from "../../../locales";
import type { TableView } from "../../../net/messages";
import type { Game } from "../../../table/game";
import { useCommand } from "../../../table/useCommand";
import { Button } from "../../../ui/Button";
import { hasSeatForPerson, type TableContext } from "../../visit/context";
import { Toast } from "../../visit/Toast";
import { useNewcomer } from "../Waiting";

interface Props {
  context: TableContext;
  game: Game;
  onLearn(): void;
}

/** Tells someone who has no cards why, and when they will. */
export function WatchingNote({ context: { connection, table, you }, game, onLearn }: Props) {
  const newcomer = useNewcomer(game);
  const [dismissed, setDismissed] = useState<Wait | null>(null);
  const { send, problem } = useCommand(connection, "lobby");
  const member = table.members.find(({ id }) => id === you);
  const wait = waitOf(table, you, member?.watch ?? false);
  if (!wait || wait === dismissed) return null;
  const name = member?.name ?? "";
  return (
    <Toast role="status" text={problem ?? t(`lobby:watching.${wait}`)}>
      {wait === "seatFree" && (
        <Button variant="primary" onClick={() => send({ type: "join", name, watch: false })}>
          {t("lobby:watching.sit")}
        </Button>
      )}
      {newcomer && wait.startsWith("next") && (
        <Button variant="primary" aria-label={t("lobby:ready.lesson")} onClick={onLearn}>
          {t("lobby:ready.learn")}
        </Button>
      )}
      <Button onClick={() => setDismissed(wait)}>{t("lobby:watching.dismiss")}</Button>
    </Toast>
  );
}

type Wait = "nextRound" | "nextMatch" | "seatFree" | "noSeat";

/** What someone who is not in the round is waiting for. Null for a player, even one who is knocked out. */
export function waitOf(table: TableView, you: number | null, byChoice: boolean): Wait | null {
  const member = table.members.find(({ id }) => id === you);
  if (!member || table.status !== "playing" || table.seats.includes(member.id)) return null;
  if (byChoice) return hasSeatForPerson(table) ? "seatFree" : "noSeat";
  if (table.settings.match !== "knockout") return "nextRound";
  return table.match.standings?.some((standing) => standing.member === you) ? null : "nextMatch";
}
