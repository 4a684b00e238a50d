/** A bare Socket.IO relay: one move in, and a view of our size out to each seat. No rules and no storage. */

import { createServer } from "node:http";
import { Server, type Socket } from "socket.io";

const HAND = ["circle-7", "triangle-12", "cross-3", "square-14", "star-2", "circle-10", "whot"];
const tables = new Map<string, { step: number; seats: Socket[] }>();

const http = createServer().listen(Number(process.argv[2]), "127.0.0.1");
new Server(http, { transports: ["websocket"], serveClient: false }).on("connection", (socket) => {
  const { code, seat } = socket.handshake.auth as { code: string; seat: number };
  const table = tables.get(code) ?? { step: 0, seats: [] };
  tables.set(code, table);
  table.seats[seat] = socket;
  socket.on("move", (move: string) => {
    const turn = ++table.step % 4;
    table.seats.forEach((other, reader) => {
      const view = { hand: HAND, counts: [7, 7, 7, 7], top: move, pile: 9, deck: 17, turn };
      const events = [{ kind: "play", seat, source: `${seat}`, target: "pile", card: move }];
      other.emit("update", {
        step: table.step,
        seat: reader,
        view,
        legal: reader === turn ? [move] : [],
        events,
      });
    });
  });
});
