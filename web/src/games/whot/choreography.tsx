import type { Choreography } from "../../table/motion";
import { CardBack } from "./art/CardBack";
import { CardFace } from "./art/CardFace";

export const CHOREOGRAPHY: Choreography = {
  durations: { deal: 380, "turn-up": 420, play: 380, draw: 440, pick: 440, reshuffle: 950 },
  face: (card) => <CardFace card={card} />,
  back: <CardBack />,
};
