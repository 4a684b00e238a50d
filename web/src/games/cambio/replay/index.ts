import type { ReplayGame } from "../../../replay/game";
import { CHOREOGRAPHY } from "../choreography";
import coaching from "../coach";
import options from "../options";
import { Board } from "./Board";
import { retell } from "./retell";

const choreography = {
  ...CHOREOGRAPHY,
  durations: { ...CHOREOGRAPHY.durations, discard: 380, snap: 420, cross: 1000 },
};

const cambio: ReplayGame = { Board, choreography, options, coaching, retell };

export default cambio;
