import { useEffect, useRef, useState } from "react";
import { stored } from "../browser/storage";
import { refusalText } from "../locales";
import type { Connection } from "../net/connection";
import type { ChatLine } from "../net/messages";

export type Unsent = Pick<ChatLine, "number" | "text" | "reaction">;

/** What this player is writing, and what the table has not yet answered. */
export interface Outbox {
  draft: string;
  write(draft: string): void;
  sending: Unsent[];
  say(text: string, reaction: boolean): void;
  /** Why the last line was refused. */
  problem: string | null;
}

const savedDraft = stored("tab", "talk-draft", (value) => typeof value === "string");

export function useOutbox(connection: Connection): Outbox {
  const [draft, write] = useState(() => savedDraft.read() ?? "");
  const [sending, setSending] = useState<Unsent[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  const count = useRef(0);

  // A reload ends the wait for an answer, so a line that was still on its way comes back to the field.
  const kept = draft || (sending.find((line) => !line.reaction)?.text ?? "");
  useEffect(() => savedDraft.write(kept), [kept]);

  async function say(text: string, reaction: boolean) {
    const line = { number: ++count.current, text, reaction };
    if (!reaction) write("");
    setProblem(null);
    setSending((lines) => [...lines, line]);
    const refusal = await connection.send({ type: "say", text, reaction });
    setSending((lines) => lines.filter((other) => other !== line));
    if (!refusal) return;
    setProblem(refusalText(refusal));
    // A refused line comes back, unless the next has been begun.
    if (!reaction) write((next) => next || text);
  }

  return { draft, write, sending, say, problem };
}
