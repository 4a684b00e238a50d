import { useState } from "react";
import type { Settings } from "../../net/messages";
import { useCommand } from "../../table/room/useCommand";
import type { Sitting } from "../sitting";
import { rememberSettings } from "./remembered";

/** The table's settings, for a form. A change shows at once, and goes back if the server refuses it. */
export function useSettings({ connection, table }: Sitting) {
  const [unanswered, setUnanswered] = useState<Settings | null>(null);
  const { send, problem } = useCommand(connection, "lobby");

  async function change(settings: Settings) {
    setUnanswered(settings);
    if (await send({ type: "configure", settings })) rememberSettings(settings);
    setUnanswered((latest) => (latest === settings ? null : latest));
  }

  return { settings: unanswered ?? table.settings, change, problem };
}
