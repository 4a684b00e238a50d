import type { GameScreen } from "../table/screen";
import { Emblem } from "./Emblem";
import { Table } from "./Table";

const whot: GameScreen = { name: "Whot", Table, Emblem, revealMs: () => 1500 };

export default whot;
