import type { GameScreen } from "../table/screen";
import { Emblem } from "./Emblem";
import { revealMs } from "./reveal";
import type { CambioRound } from "./round";
import { Table } from "./Table";

const cambio: GameScreen = {
  name: "Cambio",
  Table,
  Emblem,
  revealMs: (round) => revealMs((round as CambioRound).view),
};

export default cambio;
