import type { Choreography } from "../../../table/motion/Flights";
import { CardFace } from "../art/CardFace";
import { CardBack } from "../art/WhotCard";

export const CHOREOGRAPHY: Choreography = {
  durations: { deal: 380, "turn-up": 420, play: 380, draw: 440, pick: 440, reshuffle: 950 },
  face: (card) => <CardFace card={card} />,
  back: <CardBack />,
};
