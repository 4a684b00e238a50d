import { useState } from "react";
import { useCommand } from "../../table/room/useCommand";
import { Button } from "../../ui/Button";
import type { Sitting } from "../sitting";
import { Toast } from "../Toast";
import { t } from "../text";
import { type Wait, waitOf } from "./watching";
import { choseToWatch, sendJoin } from "./wish";

/** Tells someone who has no cards why, and when they will. */
export function WatchingNote({ sitting: { connection, table, you } }: { sitting: Sitting }) {
  const [dismissed, setDismissed] = useState<Wait | null>(null);
  const { send, problem } = useCommand(connection, "lobby");
  const wait = waitOf(table, you, choseToWatch(connection));
  if (!wait || wait === dismissed) return null;
  const name = table.members.find(({ id }) => id === you)?.name ?? "";
  return (
    <Toast role="status" text={problem ?? t(`lobby:watching.${wait}`)}>
      {wait === "seatFree" && (
        <Button variant="primary" onClick={() => sendJoin(connection, send, { name, watch: false })}>
          {t("lobby:watching.sit")}
        </Button>
      )}
      <Button onClick={() => setDismissed(wait)}>{t("lobby:watching.dismiss")}</Button>
    </Toast>
  );
}
