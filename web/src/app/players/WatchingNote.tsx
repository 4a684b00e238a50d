import { useState } from "react";
import { useCommand } from "../../table/room/useCommand";
import { Button } from "../../ui/Button";
import type { Sitting } from "../sitting";
import { Toast } from "../Toast";
import { t } from "../text";
import { type Wait, waitOf } from "./watching";

/** Tells someone who has no cards why, and when they will. */
export function WatchingNote({ sitting: { connection, table, you } }: { sitting: Sitting }) {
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
      <Button onClick={() => setDismissed(wait)}>{t("lobby:watching.dismiss")}</Button>
    </Toast>
  );
}
