import { useCallback, useState } from "react";
import { type Catalogues, refusalText } from "../locales";
import type { Refusal } from "../net/connection";

/** Sends orders that are not moves. `send` says whether one was accepted, and `problem` why not, from `space`. */
export function useCommand<Order>(
  connection: { send(order: Order): Promise<Refusal | null> },
  space: keyof Catalogues,
) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  const send = useCallback(
    async (order: Order) => {
      setBusy(true);
      setProblem(null);
      const refusal = await connection.send(order);
      setBusy(false);
      setProblem(refusal && refusalText(refusal, space));
      return refusal === null;
    },
    [connection, space],
  );

  return { send, busy, problem, forget: () => setProblem(null) };
}
