import { type ReactNode, useLayoutEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Connection } from "../../net/connection";
import { justMissed } from "../../net/events";
import type { GameEvent } from "../../net/messages";
import styles from "./Flights.module.css";
import { type Art, Flyer } from "./Flyer";
import { fly } from "./fly";
import { TrafficContext } from "./landing";
import { type Durations, plan } from "./plan";
import { surveyor } from "./pose";
import { flightTimes } from "./timing";
import { Traffic } from "./traffic";

export interface Choreography extends Art {
  durations: Durations;
}

interface Props {
  connection: Connection;
  choreography: Choreography;
  children: ReactNode;
}

function legsToShow(events: GameEvent[], durations: Durations) {
  const still = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
  return still ? [] : plan(events, durations);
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

/** Flies the cards that events move, over its children. See index.ts. */
export function Flights({ connection, choreography, children }: Props) {
  const { durations } = choreography;
  const layer = useRef<HTMLDivElement>(null);
  const [traffic] = useState(() => {
    const first = new Traffic();
    first.add(legsToShow(justMissed(connection.snapshot()), durations));
    return first;
  });
  const flights = useSyncExternalStore(traffic.subscribe, traffic.all);

  useLayoutEffect(() => {
    flightTimes.set(connection, durations);
    let shown = connection.snapshot().round;
    // React draws the new view after its listeners have run, so the cards still lie where they were.
    return connection.subscribe((events) => {
      const { round } = connection.snapshot();
      const jumped = !events.length && round?.step !== shown?.step;
      if (jumped || events[0]?.kind === "deal") traffic.skip();
      shown = round;
      const locate = layer.current && surveyor(layer.current);
      // A deck never moves, but the table round it may be rearranged for a new deal.
      traffic.add(legsToShow(events, durations), ({ source, card }) =>
        locate && source !== "deck" ? locate(source, card) : null,
      );
    });
  }, [connection, durations, traffic]);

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
    </TrafficContext>
  );
}
