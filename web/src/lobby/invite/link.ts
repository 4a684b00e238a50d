/** `home` is the home page as other devices reach it: the host's own may be localhost. */
export const invitationLink = (code: string, home: string) => `${home.replace(/\/$/, "")}/t/${code}`;

export function isLocal(link: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);
}
