import { useEffect, useLayoutEffect, useRef } from "react";
import type { Snapshot } from "../../net/connection";
import { type Feed, useNews } from "../../net/feed";
import { afterPaint } from "../../ui/timing";
import type { GameScreen } from "../game";
import { tempoOf } from "../pace/tempo";
import { cuesFor } from "./cues";
import type { Sound } from "./sounds";
import { speaker } from "./speaker";

/** Plays each move, and `finale` when it is given. */
export function useSounds(feed: Feed<Snapshot>, screen: GameScreen, finale: Sound | null): void {
  const { narration, choreography } = screen;
  const wasYours = useRef(false);

  useLayoutEffect(() => {
    speaker.start();
    return () => speaker.hush();
  }, []);

  useNews(feed, ({ snapshot: { round, table }, events }) => {
    const yours = round !== null && narration.yourTurn(round);
    const begins = yours && !wasYours.current;
    wasYours.current = yours;
    if (events.length) {
      // A page in the background only calls its player back.
      const heard = document.hidden ? [] : events;
      const tempo = tempoOf(table?.settings ?? {});
      const cues = cuesFor(heard, narration.sounds, choreography.durations, begins, tempo);
      afterPaint(() => speaker.play(cues));
      if (begins) speaker.buzz();
    } else if (begins) {
      // A turn that is found on a reload or a reconnect comes with no events.
      speaker.play([{ sound: "turn", at: 0 }]);
    }
  });

  useEffect(() => {
    if (finale) speaker.play([{ sound: finale, at: 0 }]);
  }, [finale]);
}
