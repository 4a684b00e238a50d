import type { Suit } from "./card";
import { BLUE, GREEN, RED } from "./inks";

/** The colours of one suit's royal family. */
export interface House {
  robe: string;
  trim: string;
  skin: string;
  hair: string;
  beard: string;
}

export const HOUSES: Record<Suit, House> = {
  S: { robe: BLUE, trim: RED, skin: "#b0744a", hair: "#2d2333", beard: "#ece8e4" },
  H: { robe: RED, trim: BLUE, skin: "#f6cfa8", hair: "#a8481f", beard: "#c4622a" },
  D: { robe: "#d9641e", trim: GREEN, skin: "#c98e5e", hair: "#3a2420", beard: "#4a2e27" },
  C: { robe: GREEN, trim: RED, skin: "#e9b98a", hair: "#54341f", beard: "#aaa6ad" },
};
