/**
 * Cards that travel. The view is drawn at once and is the truth; a copy of each card that an event
 * moves flies over it, and the game holds the real one back until its copy has landed.
 *
 *   const CHOREOGRAPHY: Choreography = {       // a constant, outside the component
 *     durations: { deal: 380, draw: 400, swap: 1100, reshuffle: 900 },  // kinds left out do not fly
 *     face: (card) => <Face card={card} />,    // bare art, as for table/Card
 *     back: <Back />,
 *   };
 *   <div style="position: relative">           // places are looked for in here
 *     <Flights connection={connection} choreography={CHOREOGRAPHY}>…the table…</Flights>
 *   </div>
 *
 * A flight joins the `[data-place]` elements named by its event's `source` (measured before the new view
 * is drawn) and `target` (after). Inside a place it aims at the `[data-card]` with the event's card, else
 * at a `[data-anchor]`, else at the place itself, and takes on that box's size and lean.
 * `deal` goes round the table, to the `[data-nth]` cards of a hand that has them, and lands all at once.
 * `swap` flies both ways, and `reshuffle` is a riffle.
 *
 * In components below <Flights>:
 *   useIncoming(place, card?)  how many cards have yet to land there. Hide them with `opacity: 0`,
 *                              so that they can still be tapped, focused and read out.
 *   useLandedTop(place, top)   the card to draw on a pile: the old one until the new one lands.
 *
 * <Burst> shouts a call. `useEvents` (net/events.ts) hears events, the first deal's too.
 */
export { Burst, type BurstTone } from "./Burst";
export { type Choreography, Flights } from "./Flights";
export { useIncoming, useLandedTop } from "./landing";
