import type { ReplayGame } from "../../../replay/game";
import { CHOREOGRAPHY } from "../choreography";
import coaching from "../coach";
import options from "../options";
import { Board } from "./Board";
import { retell } from "./retell";

const whot: ReplayGame = { Board, choreography: CHOREOGRAPHY, options, coaching, retell };

export default whot;
