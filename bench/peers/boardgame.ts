/** boardgame.io's own server, with its store in memory. */

import { createRequire } from "node:module";
import { whot } from "./whot.ts";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const server = Server({ games: [whot], origins: false });
// `run` takes no address, and a benchmark should not be open to the network.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port: number, ready: () => void) => listen(port, "127.0.0.1", ready);
await server.run(Number(process.argv[2]));
