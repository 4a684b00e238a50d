/** A page that was open while its server was upgraded asks for files that have gone, so it loads itself again. */

import { type ComponentType, lazy } from "react";
import { canKeep, stored } from "../ui/storage";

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

/** `lazy`, for a screen that no socket watches over: if its file has gone with an upgrade, the page renews. */
export function onDemand<Props>(load: () => Promise<{ default: ComponentType<Props> }>) {
  return lazy(() =>
    load().catch(async (error) => {
      const build = await newerBuild().catch(() => null);
      if (build && renew(build)) return new Promise<never>(() => {});
      throw error;
    }),
  );
}

/** The entry script of the server's page, if it is not this page's. */
async function newerBuild(): Promise<string | null> {
  const html = await (await fetch(document.baseURI, { cache: "no-store" })).text();
  const build = [...html.matchAll(/<script\b[^>]*\bsrc="[^"]*assets\/([^"/]+)"/g)].pop()?.[1];
  return build && !document.querySelector(`script[src$="/${build}"]`) ? build : null;
}
