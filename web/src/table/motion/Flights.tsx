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
 *     <Flights feed={connection} choreography={CHOREOGRAPHY}>…the table…</Flights>
 *   </div>
 *
 * A flight joins the `[data-place]` elements named by its event's `source` (measured before the new view
 * is drawn) and `target` (after). Inside a place it aims at the `[data-card]` with the event's card, else
 * at a `[data-anchor]`, else at the place itself, and takes on that box's size and lean.
 * `deal` goes round the table, to the `[data-nth]` cards of a hand that has them, and lands all at once.
 * `swap` flies both ways, and `reshuffle` is a riffle. The table's speed scales every duration.
 *
 * In components below <Flights>:
 *   useIncoming(place, card?)  how many cards have yet to land there. Hide them with `opacity: 0`,
 *                              so that they can still be tapped, focused and read out.
 *   useLandedTop(place, top)   the card to draw on a pile: the old one until the new one lands.
 */

import {
  type CSSProperties,
  createContext,
  memo,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type { Feed, Moment } from "../../net/feed";
import type { GameEvent } from "../../net/messages";
import { useAfterPaint } from "../../ui/timing";
import { Card } from "../Card";
import { FastForward, SkipDeal } from "../pace/FastForward";
import { useTempo } from "../pace/tempo";
import styles from "./Flights.module.css";
import { FLYER_WIDTH, fly } from "./paths";
import { type Durations, plan } from "./plan";
import { surveyor } from "./pose";
import { type Flight, Traffic } from "./traffic";

export interface Choreography extends Art {
  durations: Durations;
}

interface Props {
  feed: Feed<Moment>;
  choreography: Choreography;
  children: ReactNode;
}

const NONE: readonly Flight[] = [];
const DEALT = ["deal", "turn-up"];

function legsToShow(events: GameEvent[], durations: Durations, tempo: number) {
  const still = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
  return still ? [] : plan(events, durations, tempo);
}

/** Measures every new flight, and only then starts them. One with nowhere to go lands at once. */
function launch(traffic: Traffic, layer: HTMLElement): void {
  const locate = surveyor(layer);
  const room = { width: layer.offsetWidth, height: layer.offsetHeight };
  const routes = traffic
    .all()
    .filter((flight) => !flight.animations)
    .map((flight) => ({
      flight,
      flyer: layer.querySelector<HTMLElement>(`[data-flight="${flight.id}"]`),
      from: flight.from ?? locate(flight.source, flight.card),
      to: locate(flight.target, flight.card, flight.nth),
    }));
  for (const { flight, flyer, from, to } of routes) {
    flight.animations = flyer && from && to ? fly(flyer, flight, from, to, room) : [];
    const [journey] = flight.animations;
    if (journey) journey.onfinish = journey.oncancel = () => traffic.land(flight);
    else traffic.land(flight);
  }
}

/** Flies the cards that events move, over its children.  */
export function Flights({ feed, choreography, children }: Props) {
  const { durations } = choreography;
  const tempo = useTempo();
  const skipDeal = useContext(SkipDeal);
  const layer = useRef<HTMLDivElement>(null);
  const [traffic] = useState(() => {
    const first = new Traffic();
    first.add(legsToShow(feed.catchUp().events, durations, tempo));
    return first;
  });
  // The first deal leaves the deck a frame after the table is drawn: a slow phone cannot do both in one.
  const drawn = useAfterPaint(true);
  const flights = useSyncExternalStore(traffic.subscribe, () => (drawn ? traffic.all() : NONE));
  const dealing = useSyncExternalStore(traffic.subscribe, () =>
    traffic.all().some(({ kind }) => DEALT.includes(kind)),
  );

  useLayoutEffect(
    () =>
      feed.listen(({ events, follows }) => {
        if (!follows || events[0]?.kind === "deal") traffic.skip();
        const locate = layer.current && surveyor(layer.current);
        // A deck never moves, but the table round it may be rearranged for a new deal.
        traffic.add(legsToShow(events, durations, tempo), ({ source, card }) =>
          locate && source !== "deck" ? locate(source, card) : null,
        );
      }),
    [feed, durations, tempo, traffic],
  );

  useLayoutEffect(() => {
    const skip = () => traffic.skip();
    document.addEventListener("visibilitychange", skip);
    return () => document.removeEventListener("visibilitychange", skip);
  }, [traffic]);

  useLayoutEffect(() => {
    if (flights.every((flight) => flight.animations)) return;
    // Still before the next paint, but after any part of the table that measures itself has settled.
    const frame = requestAnimationFrame(() => layer.current && launch(traffic, layer.current));
    return () => cancelAnimationFrame(frame);
  }, [flights, traffic]);

  return (
    <TrafficContext value={traffic}>
      {children}
      <div ref={layer} className={styles.layer} aria-hidden>
        {flights.map((flight) => (
          <Flyer key={flight.id} flight={flight} art={choreography} />
        ))}
      </div>
      {dealing && skipDeal && (
        <FastForward
          onSkip={() => {
            traffic.skip();
            skipDeal();
          }}
        />
      )}
    </TrafficContext>
  );
}

interface Art {
  face(card: string): ReactNode;
  back: ReactNode;
}

const SIZE = { "--card-w": `${FLYER_WIDTH}px` } as CSSProperties;

/** The copy of a card that travels. It has a face only if its event showed one. */
const Flyer = memo(function Flyer({ flight, art }: { flight: Flight; art: Art }) {
  const { id, source, target, card } = flight;
  return (
    <div className={styles.flyer} style={SIZE} data-flight={id} data-from={source} data-to={target}>
      <Card back={art.back} />
      {card && <Card face={art.face(card)} />}
    </div>
  );
});

const TrafficContext = createContext(new Traffic());

/** How many cards, or copies of one card, have yet to land on a place. */
export function useIncoming(place: string, card?: string): number {
  const traffic = useContext(TrafficContext);
  return useSyncExternalStore(traffic.subscribe, () => traffic.incoming(place, card));
}

/** The card that shows on a pile whose top in the view is `top`. Null until the first has landed. */
export function useLandedTop(place: string, top: string | null | undefined): string | null {
  const traffic = useContext(TrafficContext);
  const waiting = useIncoming(place) > 0;
  const landed = useSyncExternalStore(traffic.subscribe, () => traffic.landedOn(place));
  const [before, setBefore] = useState<string | null>(null);
  const shown = waiting ? (landed ?? before) : (top ?? null);
  if (shown !== before) setBefore(shown);
  return shown;
}
