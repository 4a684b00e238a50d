/** Finds a table in what someone typed or pasted: a code, a link, or a whole message with either in it. */

export interface Invitation {
  code: string;
  /** The query and fragment of a link that moves a seat. Empty for any other. */
  seat: string;
  /** Only a link can say so. A bare code goes to a table's page, which is sent on if it is a tournament's. */
  tournament?: true;
}

const LINK = /\/([te])\/([a-z\d]{6})(?:\/?(\?[^\s#]*)?(#seat=[\w-]+))?/i;
const CODE = /^[A-Z\d]{6}$/;
/** What the server makes. No word is spelled with only these. */
const TRUE_CODE = /^[\dCDFHJKMNPRTVWXY]{6}$/;

export function invitationIn(pasted: string): Invitation | null {
  // A chat app may wrap a link in one of its own, and add marks that cannot be seen.
  const text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const link = LINK.exec(text) ?? LINK.exec(unescaped(text));
  if (link) {
    const [, kind = "", code = "", query = "", fragment = ""] = link;
    const seat = handoverIn(fragment) ? query + fragment : "";
    return { code: code.toUpperCase(), seat, tournament: /e/i.test(kind) || undefined };
  }
  const words = text.toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const codes = new Set(words.filter((word) => TRUE_CODE.test(word)));
  const [code = ""] = codes.size === 1 ? codes : [words.join("")];
  return CODE.test(code) ? { code, seat: "" } : null;
}

/** What follows `#rules` in a link to house rules, as it came. */
export function rulesLinkIn(pasted: string): string | null {
  return /(?:#|%(?:25)*23)rules(\S*)/i.exec(pasted)?.[1] ?? null;
}

function unescaped(text: string): string {
  return text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** A seat's token travels in a link's fragment, which a browser sends to no server, proxy or chat preview. */

export const handoverLink = (invitation: string, token: string) => `${invitation}#seat=${token}`;

export function handoverIn(fragment: string): string | null {
  return /^#seat=([\w-]{1,64})$/.exec(fragment)?.[1] ?? null;
}
