/** A seat's token travels in a link's fragment, which a browser sends to no server, proxy or chat preview. */

export const handoverLink = (invitation: string, token: string) => `${invitation}#seat=${token}`;

export function handoverIn(fragment: string): string | null {
  return /^#seat=([\w-]{1,64})$/.exec(fragment)?.[1] ?? null;
}
