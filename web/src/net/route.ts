import { type MouseEvent, useMemo, useSyncExternalStore } from "react";
import { invitationIn, rulesLinkIn } from "./pasted";

export const homeUrl = () => new URL(".", document.baseURI).href;

/** The page of a table, or of a `tournament`. */
export const tableUrl = (code: string, tournament?: boolean) =>
  new URL(`${tournament ? "e" : "t"}/${encodeURIComponent(code)}`, document.baseURI).href;

export const replayUrl = (id: string) => new URL(`r/${encodeURIComponent(id)}`, document.baseURI).href;

/** House rules travel in the fragment, so no server or proxy rewrites them, limits them or logs their name. */
export const rulesUrl = (link: string, home = homeUrl()) => `${home}#rules${link}`;

/** In place of a round's id, this asks for a record file. */
export const FROM_FILE = "open";

/** The code in an invitation, or null where the address is not one. */
export function codeIn(address: string): string | null {
  const code = /(?:^|\/)[te]\/([^/?#]+)\/?(?:[?#].*)?$/.exec(address)?.[1];
  if (code === undefined) return null;
  try {
    return decodeURIComponent(code);
  } catch {
    return code;
  }
}

let carried: { joinAs?: string } = {};

/** What the last screen handed on, once: a name typed beside a code is not asked for again. */
export function takeCarried(): typeof carried {
  const taken = carried;
  carried = {};
  return taken;
}

export function go(url: string, carry: typeof carried = {}): void {
  carried = carry;
  history.pushState(null, "", url);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Follows a link in place, since a reload would need the network. A click with a key held is the browser's. */
export function follow(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(event.currentTarget.href);
}

export const goHome = () => go(homeUrl());

/** Change the address of the present page, with no new step in the history. */
export function readdress(url: string): void {
  history.replaceState(history.state, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}

function onNavigation(listener: () => void) {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

export function useIsTournament(): boolean {
  return useSyncExternalStore(onNavigation, () => location.href.startsWith(tableUrl("", true)));
}

/** The code of the table or the tournament in the address bar, or null at home. */
export function useTableCode(): string | null {
  return useSyncExternalStore(onNavigation, () => {
    const code = codeIn(location.href.slice(homeUrl().length));
    // An address may have words or a full stop stuck to its end.
    return code && ((invitationIn(code) ?? invitationIn(`/t/${code}`))?.code ?? code);
  });
}

/** The id of the replay in the address bar. */
export function useReplayId(): string | null {
  return useSyncExternalStore(
    onNavigation,
    () => /^r\/([^/?#]+)/.exec(location.href.slice(homeUrl().length))?.[1] ?? null,
  );
}

/** The house rules in the address bar, unread. */
export function useRulesLink(): string | null {
  return useSyncExternalStore(onNavigation, () => rulesLinkIn(location.href));
}

/**
 * A screen that needs no server is a step in the history, so Back leaves it, a reload keeps it, and it works the
 * same in a file and under any path. Its fragment only leaves the bare address to mean home. `inPlace` adds no step.
 */
export function goToScreen(screen: { name: string }, inPlace = false): void {
  const address = location.pathname + (screen.name === "home" ? "" : `#${screen.name}`);
  const { overlay, fromHome = 0 } = history.state ?? {};
  // A link to house rules is no home to go back to. A dialog leaves a step of its own: see `useBack`.
  const steps = rulesLinkIn(location.href) === null ? fromHome + (overlay ? 2 : 1) : 0;
  const state = inPlace ? { overlay, fromHome } : { fromHome: steps };
  history[inPlace ? "replaceState" : "pushState"]({ ...state, screen: JSON.stringify(screen) }, "", address);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** To the screen before this one. */
export const goBack = () => history.go(history.state?.overlay ? -2 : -1);

/** Back over every screen since home, so that they do not pile up behind it. False if the page began elsewhere. */
export function goBackHome(): boolean {
  const { overlay, fromHome } = history.state ?? {};
  const steps = fromHome + (overlay ? 1 : 0);
  // A tab that a phone has restored may have lost the steps before it.
  const possible = fromHome > 0 && steps < history.length;
  if (possible) history.go(-steps);
  return possible;
}

/** What `goToScreen` was given, or null on a page that has just been opened. */
export function useScreen<Screen>(): Screen | null {
  const text = useSyncExternalStore(onNavigation, (): string => history.state?.screen ?? "null");
  return useMemo(() => JSON.parse(text), [text]);
}
