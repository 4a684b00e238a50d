/** Parts of the page that are fetched when they are needed, and what to do when one does not come. */

import { useEffect, useState } from "react";
import { canKeep, stored } from "./storage";

const renewedFor = stored("tab", "renewed", (value): value is string[] => Array.isArray(value));

/**
 * Reload to get `build`, and say whether that is under way. It is tried once for each build: a cache, or two
 * servers that differ, would otherwise make a loop. With no storage it is not tried, as it would lose the seat.
 */
export function renew(build: string): boolean {
  const tried = renewedFor.read() ?? [];
  if (tried.includes(build) || !canKeep("tab")) return false;
  renewedFor.write([...tried, build]);
  location.reload();
  return true;
}

const RETRY_MS = 3000;
/** A file that keeps failing reloads the page at most once in this time. */
const RELOAD_MS = 5 * 60_000;

export interface OnDemand<Value> {
  /** Set once it has come. */
  value?: Value;
  /** Asks for it, unless that has been done. */
  load(): Promise<Value>;
}

export function onDemand<Value>(fetch: () => Promise<Value>): OnDemand<Value> {
  let coming: Promise<Value> | undefined;
  const part: OnDemand<Value> = {
    load() {
      coming ??= fetch().then((value) => Object.assign(part, { value }).value);
      return coming;
    },
  };
  return part;
}

/** Begins on a part that will soon be needed. If that fails, `useLoaded` finds out. */
export function preload(part: OnDemand<unknown> | undefined): void {
  part?.load().catch(() => {});
}

/** A part's value, or undefined while it is on its way. Suspense would hold it back by 300 ms. */
export function useLoaded<Value>(part: OnDemand<Value> | undefined): Value | undefined {
  const [, redraw] = useState<Value>();
  const value = part?.value;
  useEffect(() => {
    if (!part || value) return;
    let wanted = true;
    part
      .load()
      .then((loaded) => redraw(() => loaded))
      .catch((error) => recover(error, () => wanted))
      .catch((error) =>
        redraw(() => {
          throw error;
        }),
      );
    return () => {
      wanted = false;
    };
  }, [part, value]);
  return value;
}

/** Several parts can fail at once, and one reload mends them all. */
let reloading = false;

/**
 * A file fails to come when an upgrade has replaced it, or when the network drops in a browser with no cache.
 * Only a reload mends either, so this waits for the server and reloads. It throws `error` if that would not help.
 */
export async function recover(error: unknown, isWanted = () => true): Promise<void> {
  while (isWanted()) {
    const build = await servedBuild().catch(() => undefined);
    if (build && isWanted()) {
      reloading ||= renew(`${build} ${Math.floor(Date.now() / RELOAD_MS)}`);
      if (reloading) return;
      throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** The entry script of the server's page. A proxy's page of apology has none. */
async function servedBuild(): Promise<string | undefined> {
  const html = await (await fetch(document.baseURI, { cache: "no-store" })).text();
  return [...html.matchAll(/<script\b[^>]*\bsrc="[^"]*assets\/([^"/]+)"/g)].pop()?.[1];
}
