import { expect, test } from "vitest";
import { invitationIn } from "./pasted";

const LINK = "http://192.168.1.4:8420/cards/t/MFCDM6";

test.each([
  " mfc dm6 ",
  "MFC-DM6",
  "M F C D M 6",
  "ＭＦＣＤＭ６",
  "\u200eMFCDM6\u00a0\r\n",
  "“MFCDM6”",
  "Please come: the code is *mfcdm6*, before dinner.",
  `${LINK}\n`,
  `${LINK} come play`,
  `${LINK}come play`,
  `Come and play cards with me. ${LINK}`,
  `[25/12, 19:04] Ada: (${LINK}/?from=chat#top).`,
  `<${LINK}>`,
  LINK.toUpperCase(),
  "192.168.1.4:8420/t/mfc\u200bdm6",
  `https://example.org/out?u=${encodeURIComponent(LINK)}&h=1`,
])("%j invites to the table", (text) => {
  expect(invitationIn(text)).toEqual({ code: "MFCDM6", seat: "" });
});

test("look-alikes are left for the server to read", () => {
  expect(invitationIn("oil b2z")?.code).toBe("OILB2Z");
});

test.each(["#seat=aB-c_9", "?muted=MFCDM6%2F1%2FBola#seat=aB-c_9"])("a seat's link keeps its %j", (seat) => {
  expect(invitationIn(`My seat: ${LINK}${seat}. Keep it`)).toEqual({ code: "MFCDM6", seat });
});

test.each(["", "MFCDM", "MFCDM67", "MFCDM6 or KC7M2X", "come and play", "http://example.org/r/0123456789"])(
  "%j names no table",
  (text) => {
    expect(invitationIn(text)).toBeNull();
  },
);

test("a tournament's link is told from a table's", () => {
  expect(invitationIn("Come! http://192.168.1.4:8420/e/MFCDM6#seat=abc")).toEqual({
    code: "MFCDM6",
    seat: "#seat=abc",
    tournament: true,
  });
});
