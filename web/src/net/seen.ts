import { stored } from "../ui/storage";

interface Seen {
  token: string;
  step: number;
}

const isSeen = (value: unknown): value is Seen =>
  typeof (value as Seen | null)?.token === "string" && Number.isSafeInteger((value as Seen).step);

/** The server is told each step too, but that word is lost if the network or the server goes first. */
const latest = stored("tab", "seen", isSeen);

/** The latest step that this tab has shown from that seat, before a reload too, or 0. */
export function seenWith(token: string | null): number {
  const seen = latest.read();
  return seen?.token === token ? Math.max(0, seen.step) : 0;
}

export function keepSeen(token: string, step: number): void {
  latest.write({ token, step });
}
