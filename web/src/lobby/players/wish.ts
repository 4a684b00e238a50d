/** The table says who is not dealt in, but not whether they chose that. So the browser keeps its own choice. */

import type { Order } from "../../net/connection";
import type { SocketConnection } from "../../net/socket";
import { stored } from "../../ui/storage";

const MOST = 30;

const watchers = stored("browser", "watching", (value): value is string[] => Array.isArray(value));

function note(token: string, watch: boolean): void {
  const others = (watchers.read() ?? []).filter((other) => other !== token);
  watchers.write(watch ? [token, ...others].slice(0, MOST) : others);
}

export function choseToWatch(connection: SocketConnection): boolean {
  const { token, table, you } = connection.snapshot();
  if (!table?.members.find(({ id }) => id === you)?.watching) return false;
  return table.status === "lobby" || (watchers.read() ?? []).includes(token ?? "");
}

/** Sends `join`. The choice is noted first, since the table is drawn before the answer is known. */
export async function sendJoin(
  connection: SocketConnection,
  send: (order: Order) => Promise<boolean>,
  { name, watch }: { name: string; watch: boolean },
): Promise<boolean> {
  const token = connection.snapshot().token ?? "";
  const before = choseToWatch(connection);
  note(token, watch);
  const accepted = await send({ type: "join", name, watch });
  if (!accepted) note(token, before);
  return accepted;
}
