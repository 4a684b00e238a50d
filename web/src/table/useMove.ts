import { useCallback, useRef, useState } from "react";
import type { Connection, Refusal } from "../net/connection";
import { useTimeout } from "../ui/timing";

const NOTICE_MS = 2500;
/** A near server has answered by then, and words that came and went so fast would only flicker. */
const SLOW_MS = 150;

export interface Mover {
  /** Sends a move for the step on screen, unless another is still on its way. */
  send(move: string): Promise<void>;
  /** The move that is on its way. */
  pending: string | null;
  /** A server is taking long enough over that move for the prompt to say so. */
  slow: boolean;
  /** Why the last tap did nothing, for the prompt. It clears with time, or with the next step. */
  notice: string | null;
  /** Sets the notice for a tap that was not worth sending. */
  refuse(why: string): void;
}

/** Sends one move at a time, so that two taps faster than the network make one move. */
export function useMove(connection: Connection, step: number, explain: (refusal: Refusal) => string): Mover {
  // State is a render late, and a second tap can come sooner than that.
  const busy = useRef(false);
  const [pending, setPending] = useState<string | null>(null);
  const [notice, setNotice] = useState<{ why: string; step: number | undefined } | null>(null);

  const [slow, setSlow] = useState(false);
  useTimeout(pending && connection.snapshot().table?.code ? SLOW_MS : null, pending, () => setSlow(true));
  useTimeout(notice && NOTICE_MS, notice, () => setNotice(null));

  const refuse = useCallback(
    (why: string) => setNotice({ why, step: connection.snapshot().round?.step }),
    [connection],
  );

  const send = useCallback(
    async (move: string) => {
      if (busy.current) return;
      busy.current = true;
      setPending(move);
      setNotice(null);
      try {
        const refusal = await connection.send({ type: "move", move, step });
        if (refusal) refuse(explain(refusal));
      } finally {
        busy.current = false;
        setPending(null);
        setSlow(false);
      }
    },
    [connection, step, explain, refuse],
  );

  return {
    send,
    pending,
    slow: slow && pending !== null,
    notice: notice?.step === step ? notice.why : null,
    refuse,
  };
}
