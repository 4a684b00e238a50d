import { useEffect, useRef } from "react";
import type { Connection } from "../../net/connection";
import { useEvents } from "../../net/events";
import type { Telling } from "../log/telling";
import { flightTimes } from "../motion/timing";
import { cuesFor } from "./cues";
import type { Sound } from "./sounds";
import { speaker } from "./speaker";

/** Plays each move, and `finale` when it is given. */
export function useSounds(connection: Connection, telling: Telling, finale: Sound | null): void {
  const wasYours = useRef(false);

  useEvents(connection, (events) => {
    const { round } = connection.snapshot();
    const yours = round !== null && telling.yourTurn(round);
    const begins = yours && !wasYours.current;
    wasYours.current = yours;
    // A page in the background only calls its player back.
    speaker.play(
      cuesFor(document.hidden ? [] : events, telling.sounds, flightTimes.get(connection) ?? {}, begins),
    );
    if (begins) speaker.buzz();
  });

  useEffect(() => {
    if (finale) speaker.play([{ sound: finale, at: 0 }]);
  }, [finale]);

  // A turn that is found on a reload or a reconnect comes with no events.
  useEffect(() => {
    function catchUp() {
      const { round } = connection.snapshot();
      const yours = round !== null && telling.yourTurn(round);
      if (yours && !wasYours.current) speaker.play([{ sound: "turn", at: 0 }]);
      wasYours.current = yours;
    }
    speaker.start();
    catchUp();
    const unsubscribe = connection.subscribe((events) => events.length || catchUp());
    return () => {
      unsubscribe();
      speaker.hush();
    };
  }, [connection, telling]);
}
