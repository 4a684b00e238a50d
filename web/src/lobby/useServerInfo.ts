import { useEffect, useState } from "react";
import { serverInfo } from "../net/api";
import type { ServerInfo } from "../net/messages";

/** Asked again each time the table is reached, since a server may come back at another address. */
export function useServerInfo(online: boolean): ServerInfo | null {
  const [info, setInfo] = useState<ServerInfo | null>(null);
  useEffect(() => {
    if (online) void serverInfo().then(({ value }) => value && setInfo(value));
  }, [online]);
  return info;
}
