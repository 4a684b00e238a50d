import type { GameEvent, Told, Update } from "./messages";

export interface PastMove extends Told {
  /** It is no news: it was told on a return, or has lost a face since. */
  retold?: boolean;
}

/** The round's story, with what an update adds to it. */
export function storyAfter(story: PastMove[], update: Update): PastMove[] {
  const { round, events, by_bot } = update;
  if (!round) return story;
  const past = update.story?.moves.map((move) => ({ ...move, retold: true })) ?? [];
  const latest = events?.length ? [{ step: round.step, events, by_bot }] : [];
  const added: PastMove[] = [...past.filter(({ step }) => step !== latest[0]?.step), ...latest];
  const next = added[0]?.step ?? round.step + 1;
  const kept = added.length ? story.filter(({ step }) => step < next) : story;
  // Any card may have been turned down in moves that are not told, so a story with a gap starts again.
  if (update.you != null && kept.at(-1)?.step !== next - 1) return forgetting(added);
  return added.length ? forgetting([...kept, ...added]) : story;
}

/**
 * A card that has left the pile is for the players to remember, so it loses its face. At a reshuffle so
 * does every earlier card but the top one. The server does the same to the story that it tells.
 */
function forgetting(story: PastMove[]): PastMove[] {
  const hidden = new Set<GameEvent | undefined>();
  let pile: GameEvent[] = [];
  let reshuffled = 0;
  story.forEach(({ events }, number) => {
    for (const event of events) {
      if (event.target === "pile") pile.push(event);
      else if (event.kind === "reshuffle") [pile, reshuffled] = [pile.slice(-1), number];
      else if (event.source === "pile") hidden.add(pile.pop());
    }
  });
  return story.map((move, number) => {
    const hides = (event: GameEvent) =>
      event.card && (hidden.has(event) || (number < reshuffled && !pile.includes(event)));
    if (!move.events.some(hides)) return move;
    const events = move.events.map((event) => (hides(event) ? { ...event, card: null } : event));
    return { ...move, events, retold: true };
  });
}
