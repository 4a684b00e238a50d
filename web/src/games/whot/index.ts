import type { GameScreen } from "../../table/screen";
import { Emblem } from "./Emblem";
import { ending } from "./ending";
import { sheet } from "./sheet";
import { REVEAL_MS, Table } from "./Table";
import { telling } from "./telling";
import { confetti } from "./telling/confetti";

const whot: GameScreen = {
  name: "Whot",
  Table,
  Emblem,
  revealMs: () => REVEAL_MS,
  telling,
  ending,
  sheet,
  coaching: () => import("./coach"),
  confetti,
};

export default whot;
