import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { afterEach, expect, test, vi } from "vitest";
import { useFriendsAddress } from "./useAddress";

const [PUBLIC, WIFI, CABLE] = ["https://a-b.trycloudflare.com/", "http://192.168.1.5/", "http://10.0.0.2/"];

function Invitation({ server }: { server: Parameters<typeof useFriendsAddress>[0] }) {
  return useFriendsAddress(server).home;
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["holds without a tunnel", false, [WIFI, CABLE], CABLE],
  ["holds while the tunnel is down", true, [WIFI, CABLE], CABLE],
  ["gives way to the tunnel's", true, [PUBLIC, WIFI, CABLE], PUBLIC],
])("an address picked on another night %s", (_, sharing, addresses, home) => {
  vi.stubGlobal("location", { href: "http://localhost:8420/" });
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify(CABLE) });
  const server = { address: addresses[0] ?? null, addresses, bots: {}, sharing };
  expect(renderToString(createElement(Invitation, { server }))).toBe(home);
});
