import { useState } from "react";
import type { Connection, Order } from "../../net/connection";
import { useCommand } from "../../table/room/useCommand";

/** An order to remove someone is a different act for each member. Any other is one act for its type. */
const actOf = (order: Order) => (order.type === "remove" ? `remove ${order.member}` : order.type);

/** `useCommand`, where asking again for what is still unanswered, as anyone does when offline, adds nothing. */
export function useOrders(connection: Connection) {
  const { send, problem } = useCommand(connection, "lobby");
  const [waiting, setWaiting] = useState<string[]>([]);

  async function sendOnce(order: Order): Promise<void> {
    const act = actOf(order);
    if (waiting.includes(act)) return;
    setWaiting((acts) => [...acts, act]);
    await send(order);
    setWaiting((acts) => acts.filter((other) => other !== act));
  }

  return { send: sendOnce, isWaiting: (type: Order["type"]) => waiting.includes(type), problem };
}
