/** A legal move, read from its notation: `0 swap 0.1 2.0`. */
export interface Offer {
  move: string;
  verb: string;
  places: string[];
}

export function readOffers(legal: string[]): Offer[] {
  return legal.map((move) => {
    const [, verb = "", ...places] = move.split(" ");
    return { move, verb, places };
  });
}

/** The moves that are aimed at all of these slots. A tap that leaves only one makes it. */
export function aimedAt(offers: Offer[], places: string[]): Offer[] {
  return offers.filter((offer) => places.every((place) => offer.places.includes(place)));
}
