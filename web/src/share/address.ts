export function isLocal(link: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/** Whether it opens only on one computer or one network: a private or link-local address, or a local name. */
export function isPrivate(link: string): boolean {
  const numbers =
    /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
  const names = /^\[f[c-e]|^[^.[]+$|\.(local|lan|home|internal|home\.arpa)$/;
  return isLocal(link) || [numbers, names].some((kind) => kind.test(new URL(link).hostname));
}

/** The home page at an address that the host typed. A bare name takes the port and the path of `page`. */
export function homeAt(typed: string, page: string): string | null {
  const text = typed.trim().replace(/\/t\/\w{6}\/?$/, "");
  const [own, whole] = [new URL(page), text.includes("://")];
  try {
    const url = new URL(whole ? text : `${own.protocol}//${text}`);
    // A browser would read 192.168.1 as 192.168.0.1.
    const misread = /^[\d.]+$/.test(url.hostname) && !text.includes(url.hostname);
    if (!/^https?:$/.test(url.protocol) || url.username || /\s/.test(text) || misread) return null;
    if (!whole && !/:\d+(\/|$)/.test(text)) url.port = own.port;
    return url.origin + (whole || url.pathname !== "/" ? url : own).pathname.replace(/\/?$/, "/");
  } catch {
    return null;
  }
}
