/** How the tabs of one browser learn which seats are in use. Web Locks would do it, but only on https. */

const CHANNEL = "cardnight.roll-call.v1";
const ASK = "?";
const ANSWER_MS = 400;

const openChannel = () => (typeof BroadcastChannel === "undefined" ? null : new BroadcastChannel(CHANNEL));

/** Tell any tab that asks that `token` is in use, until the returned function is called. */
export function answerRollCalls(token: string): () => void {
  const channel = openChannel();
  channel?.addEventListener("message", ({ data }) => data === ASK && channel.postMessage(token));
  return () => channel?.close();
}

/** The tokens that live tabs hold. */
export async function rollCall(): Promise<Set<string>> {
  const tokens = new Set<string>();
  const channel = openChannel();
  channel?.addEventListener("message", ({ data }) => data !== ASK && tokens.add(data));
  channel?.postMessage(ASK);
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  channel?.close();
  return tokens;
}
