import { useState } from "react";
import type { Connection } from "../net/connection";
import { useEvents } from "../net/events";
import { Burst } from "../table/motion";
import styles from "./Calls.module.css";
import { t } from "./text";

const CALLS = {
  snap: { tone: "gold", ms: 1100 },
  miss: { tone: "calm", ms: 1100 },
  cambio: { tone: "danger", ms: 1800 },
} as const;

type Kind = keyof typeof CALLS;
const isCall = (kind: string): kind is Kind => kind in CALLS;

/** The latest call, and who made it. One made in a snap window keeps to the banner, clear of the cards. */
export function Calls({ connection, names }: { connection: Connection; names: string[] }) {
  const [call, setCall] = useState<{ kind: Kind; seat: number; serial: number } | null>(null);

  useEvents(connection, (events) => {
    for (const { kind, seat } of events) {
      if (kind === "discard") setCall(null);
      else if (isCall(kind) && seat != null)
        setCall((last) => ({ kind, seat, serial: (last?.serial ?? 0) + 1 }));
    }
  });

  if (!call) return null;
  return (
    <div key={call.serial} className={styles.calls} data-call={call.kind}>
      <Burst by={names[call.seat]} {...CALLS[call.kind]}>
        {t(`cambio:calls.${call.kind}`)}
      </Burst>
    </div>
  );
}
