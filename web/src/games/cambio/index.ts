import type { GameScreen } from "../../table/screen";
import { Emblem } from "./Emblem";
import { ending } from "./ending";
import { revealMs } from "./reveal";
import type { CambioRound } from "./round";
import { sheet } from "./sheet";
import { Table } from "./Table";
import { telling } from "./telling";
import { confetti } from "./telling/confetti";

const cambio: GameScreen = {
  name: "Cambio",
  Table,
  Emblem,
  revealMs: (round) => revealMs((round as CambioRound).view),
  ending,
  telling,
  sheet,
  coaching: () => import("./coach"),
  confetti,
};

export default cambio;
