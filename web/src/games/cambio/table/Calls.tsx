import { t } from "../../../locales";
import type { Connection } from "../../../net/connection";
import { useNews } from "../../../net/feed";
import { Burst, useShouts } from "../../../table/motion/Burst";
import { useTempo } from "../../../table/pace/tempo";
import styles from "./Calls.module.css";
import { ranOut } from "./narration";

const CALLS = {
  snap: { tone: "gold", ms: 1100 },
  miss: { tone: "calm", ms: 1100 },
  cambio: { tone: "danger", ms: 1600 },
  ranOut: { tone: "danger", ms: 1600 },
} as const;
/** A call with another behind it gives way after this. */
const HURRIED_MS = 600;

type Kind = keyof typeof CALLS;
const isCall = (kind: string): kind is Kind => kind in CALLS;

interface Call {
  kind: Kind;
  seat: number;
}

/** Each call in its turn, with who made it. It keeps to the prompt's line, clear of the cards. */
export function Calls({ connection, names }: { connection: Connection; names: string[] }) {
  const tempo = useTempo();
  const { call, said, requeue } = useShouts<Call>(
    ({ kind }, hurried) => (hurried ? HURRIED_MS : CALLS[kind].ms) * tempo,
  );

  useNews(connection, ({ events }) => {
    const calls = events.flatMap((event): Call | [] => {
      const kind = ranOut(event, events) ? "ranOut" : event.kind;
      return isCall(kind) && event.seat != null ? { kind, seat: event.seat } : [];
    });
    if (calls.length) requeue((queue) => [...queue, ...calls]);
  });

  if (!call) return null;
  return (
    <div key={said} className={styles.calls} data-call={call.kind}>
      <Burst flat by={names[call.seat]} tone={CALLS[call.kind].tone} ms={CALLS[call.kind].ms * tempo}>
        {t(`cambio:calls.${call.kind}`)}
      </Burst>
    </div>
  );
}
