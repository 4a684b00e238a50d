import type { CambioView, Frame, GameEvent } from "../../../net/messages";

/** One physical card, and all that happened to it. Two jokers have a trail each. */
export interface Trail {
  card: string;
  stops: { step: number; event: GameEvent }[];
}

export interface Traced {
  /** Each with its face. A swap is two, one for each card. */
  events: GameEvent[];
  /** The cards that show after the move: in slots, in a hand, and on top of the pile. */
  at: Map<string, Trail>;
}

function faceAt({ hands }: CambioView, place: string): string {
  const [seat = -1, slot = -1] = place.split(".").map(Number);
  return hands?.[seat]?.[slot]?.card ?? "";
}

/** Follows every card through the round's events. */
export function trace(frames: Frame[]): Traced[] {
  const lying = new Map<string, Trail>();
  const pile: Trail[] = [];
  let reshuffled: Trail[] = [];

  function fromDeck(card: string): Trail {
    // After a reshuffle nobody can say which of two twins came up.
    const [known, twin] = reshuffled.filter((trail) => trail.card === card);
    return known && !twin ? known : { card, stops: [] };
  }

  function lift(place: string): Trail | undefined {
    if (place === "pile") return pile.pop();
    const trail = lying.get(place);
    lying.delete(place);
    return trail;
  }

  return frames.map((frame, step) => {
    const events: GameEvent[] = [];
    function note(trail: Trail | undefined, bare: GameEvent) {
      const event = trail ? { ...bare, card: trail.card } : bare;
      events.push(event);
      if (!trail) return;
      trail.stops.push({ step, event });
      if (event.target === "pile") pile.push(trail);
      else if (event.target) lying.set(event.target, trail);
    }

    for (const event of frame.events) {
      const { kind, source, target, card } = event;
      if (kind === "reshuffle") {
        reshuffled = pile.splice(0, pile.length - 1);
        for (const trail of reshuffled) trail.stops.push({ step, event });
        events.push(event);
      } else if (!source || !target) note(lying.get(source ?? ""), event);
      else if (source === "deck") note(fromDeck(card ?? faceAt(frame.view as CambioView, target)), event);
      else if (kind === "swap") {
        const [one, other] = [lift(source), lift(target)];
        note(one, event);
        note(other, { ...event, source: target, target: source });
      } else note(lift(source), event);
    }

    const at = new Map(lying);
    const top = pile[pile.length - 1];
    if (top) at.set("pile", top);
    return { events, at };
  });
}
