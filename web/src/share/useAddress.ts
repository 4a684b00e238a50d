import { useEffect, useState } from "react";
import { stored } from "../browser/storage";
import { serverInfo } from "../net/api";
import type { ServerInfo } from "../net/messages";
import { homeUrl } from "../net/route";
import { isLocal, isPrivate } from "./address";

export interface FriendsAddress {
  /** The home page as other devices reach it, ending in a slash. This page's own may be localhost. */
  home: string;
  /** Each that might be right, the likeliest first. */
  choices: string[];
  choose(home: string): void;
  /** The server keeps a tunnel, whose public address is the first choice while it is connected. */
  sharing: boolean;
  /** This page came through that tunnel. */
  tunnelled: boolean;
}

const isAddress = (value: unknown): value is string =>
  typeof value === "string" && /^https?:\/\/\S+\/$/.test(value);

/** One of the server's own. It holds for as long as the server still has it. */
const picked = stored("browser", "address", isAddress);
/** Nothing can tell when this one goes stale, so it ends with the tab. */
const typed = stored("tab", "address", isAddress);

export function useFriendsAddress(server: ServerInfo | null): FriendsAddress {
  const [chosen, setChosen] = useState(() => ({ picked: picked.read(), typed: typed.read() }));
  const given = [server?.address, ...(server?.addresses ?? [])].flatMap(
    (one) => one?.replace(/\/?$/, "/") ?? [],
  );
  const sharing = Boolean(server?.sharing);
  // An address that was picked on another night must not hide tonight's public one.
  const usual = sharing && given[0] && !isPrivate(given[0]) ? given.slice(0, 1) : given;
  const home = chosen.typed ?? usual.find((one) => one === chosen.picked) ?? usual[0] ?? homeUrl();

  function choose(next: string) {
    const own = usual.length ? usual.includes(next) : next === homeUrl();
    if (own) typed.clear();
    (own ? picked : typed).write(next);
    setChosen({ picked: picked.read(), typed: typed.read() });
  }

  const choices = [...new Set([...(given.length ? given : [homeUrl()]), home])];
  return { home, choices, choose, sharing, tunnelled: sharing && !isPrivate(location.href) };
}

const AGAIN_MS = 5000;

/**
 * Asked again each time the table is reached, since a server may come back at another address. A page on the
 * server's own machine stays connected while the Wi-Fi changes, and one on its network while a tunnel does, so
 * they keep asking.
 */
export function useServerInfo(online: boolean): ServerInfo | null {
  const [info, setInfo] = useState<ServerInfo | null>(null);
  useEffect(() => {
    if (!online) return;
    let changes = isLocal(location.href);
    async function ask() {
      const { value } = await serverInfo();
      changes ||= Boolean(value?.sharing) && isPrivate(location.href);
      if (value) setInfo((known) => (JSON.stringify(known) === JSON.stringify(value) ? known : value));
    }
    void ask();
    const timer = setInterval(() => changes && !document.hidden && ask(), AGAIN_MS);
    return () => clearInterval(timer);
  }, [online]);
  return info;
}
