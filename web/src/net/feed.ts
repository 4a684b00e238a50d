/** The one feed of a table's updates. Motion, sound, the log, a game's own marks and the replay all read it. */

import { useLayoutEffect, useRef } from "react";
import type { GameEvent, Story } from "./messages";

/** Long enough for a slow phone to fetch and mount a table. */
const FRESH_MS = 3000;

/** The least that a feed's snapshots hold. */
export interface Moment {
  round: { step: number } | null;
  comeback?: Story;
}

/** One update. */
export interface News<State extends Moment> {
  snapshot: State;
  before: State;
  /** The move that led from `before` to `snapshot`, if there was one. */
  events: GameEvent[];
  /** False when the round has moved on untold, as after a lost connection or a jump in a replay. */
  follows: boolean;
  /** What the table said of the time away, if the tab has just come back. */
  comeback?: Story;
}

export interface Feed<State extends Moment> {
  snapshot(): State;
  /** For drawing: `redraw` is called once `snapshot` has changed. */
  subscribe(redraw: () => void): () => void;
  /**
   * `hear` is given each update before `snapshot` changes, so the screen still shows what came before it.
   * A `reader` with a name is told of each comeback once, however often its screen mounts.
   */
  listen(hear: (news: News<State>) => void, reader?: string): () => void;
  /** What a reader that starts now has just missed, such as the first deal. */
  catchUp(reader?: string): News<State>;
}

export abstract class Publisher<State extends Moment> implements Feed<State> {
  private latest = { events: [] as GameEvent[], at: 0 };
  private readonly readers = new Set<(news: News<State>) => void>();
  private readonly screens = new Set<() => void>();
  /** The last comeback that each named reader was told of. */
  private readonly told = new Map<string | undefined, Story | undefined>();

  constructor(private state: State) {}

  readonly snapshot = (): State => this.state;

  readonly subscribe = (redraw: () => void): (() => void) => {
    this.screens.add(redraw);
    return () => this.screens.delete(redraw);
  };

  listen(hear: (news: News<State>) => void, reader?: string): () => void {
    const tell = (news: News<State>) => {
      this.told.set(reader, news.snapshot.comeback);
      hear(news);
    };
    this.told.set(reader, this.state.comeback);
    this.readers.add(tell);
    return () => this.readers.delete(tell);
  }

  catchUp(reader?: string): News<State> {
    const { state, latest } = this;
    return {
      snapshot: state,
      before: state,
      events: performance.now() - latest.at < FRESH_MS ? latest.events : [],
      follows: false,
      comeback: reader && state.comeback !== this.told.get(reader) ? state.comeback : undefined,
    };
  }

  protected publish(snapshot: State, events: GameEvent[] = []): void {
    const before = this.state;
    const follows = events.length > 0 || snapshot.round?.step === before.round?.step;
    const comeback = snapshot.comeback === before.comeback ? undefined : snapshot.comeback;
    for (const hear of [...this.readers]) hear({ snapshot, before, events, follows, comeback });

    this.state = snapshot;
    if (snapshot.round !== before.round) this.latest = { events, at: performance.now() };
    for (const redraw of [...this.screens]) redraw();
  }
}

/** Hears what was just missed, and then every update. */
export function useNews<State extends Moment>(
  feed: Feed<State>,
  hear: (news: News<State>) => void,
  reader?: string,
): void {
  const latest = useRef(hear);
  const caughtUp = useRef<Feed<State> | null>(null);
  useLayoutEffect(() => {
    latest.current = hear;
  });
  useLayoutEffect(() => {
    if (caughtUp.current !== feed) latest.current(feed.catchUp(reader));
    caughtUp.current = feed;
    return feed.listen((news) => latest.current(news), reader);
  }, [feed, reader]);
}
