import type { GameReplay } from "../../../table/game";

import { CHOREOGRAPHY } from "../table/choreography";
import { Board } from "./Board";
import { remember } from "./remember";
import { retell } from "./retell";

const choreography = {
  ...CHOREOGRAPHY,
  durations: { ...CHOREOGRAPHY.durations, discard: 380, snap: 420, cross: 1000 },
};

const cambio: GameReplay = { Board, choreography, retell, remember };

export default cambio;
