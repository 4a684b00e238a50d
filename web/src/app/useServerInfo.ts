import { useEffect, useState } from "react";
import { serverInfo } from "../net/api";
import type { ServerInfo } from "../net/messages";
import { isLocal } from "./invite/link";

const AGAIN_MS = 5000;

/**
 * Asked again each time the table is reached, since a server may come back at another address. A page on the
 * server's own machine stays connected while the Wi-Fi changes, so it keeps asking.
 */
export function useServerInfo(online: boolean): ServerInfo | null {
  const [info, setInfo] = useState<ServerInfo | null>(null);
  useEffect(() => {
    if (!online) return;
    async function ask() {
      const { value } = await serverInfo();
      if (value) setInfo((known) => (JSON.stringify(known) === JSON.stringify(value) ? known : value));
    }
    void ask();
    if (!isLocal(location.href)) return;
    const timer = setInterval(() => document.hidden || ask(), AGAIN_MS);
    return () => clearInterval(timer);
  }, [online]);
  return info;
}
