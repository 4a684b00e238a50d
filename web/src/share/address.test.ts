import { expect, test } from "vitest";
import { homeAt, isPrivate } from "./address";

test.each([
  [" 192.168.1.5 ", "http://192.168.1.5:8420/cards/"],
  ["Den.local:9000", "http://den.local:9000/cards/"],
  ["den:80/play", "http://den/play/"],
  ["[fd00::5]", "http://[fd00::5]:8420/cards/"],
  ["https://example.org", "https://example.org/"],
  ["https://example.org/cards/t/MFCDM6", "https://example.org/cards/"],
  ["192.168.1", null],
  ["192.168.1.300", null],
  ["my laptop", null],
  ["ftp://example.org", null],
  ["", null],
])("the address %j is %j", (typed, home) => {
  expect(homeAt(typed, "http://localhost:8420/cards/")).toBe(home);
});

test.each([
  ["localhost 192.168.1.5 10.0.0.2 172.16.0.1 100.64.0.1 169.254.1.1 [fd00::5] [::1] den den.local", true],
  ["a-b.trycloudflare.com 8.8.8.8 172.32.0.1 100.128.0.1 10.example.org [2001:db8::1] local.example", false],
])("whether %s are private: %s", (hosts, expected) => {
  for (const host of hosts.split(" "))
    expect([host, isPrivate(`http://${host}:8420/`)]).toEqual([host, expected]);
});
