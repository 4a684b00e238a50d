import type { Answer, Refusal } from "./connection";
import type {
  Created,
  Record as GameRecord,
  NewTable,
  NewTournament,
  Preview,
  Replay,
  ServerInfo,
} from "./messages";
import type { Seat } from "./seats";

const PATIENCE_MS = 15_000;
const UNREACHABLE: Refusal = { code: "unreachable", reason: "The server did not answer." };

export const apiUrl = (path: string) => new URL(`api/${path}`, document.baseURI).href;

export const pathOf = (code: string, tournament?: boolean) =>
  `${tournament ? "tournaments" : "tables"}/${encodeURIComponent(code)}`;

async function request<Value>(path: string, init?: RequestInit): Promise<Answer<Value>> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(apiUrl(path), { ...init, signal: abort.signal });
    const body = await response.json();
    if (response.ok) return { value: body };
    // A proxy in front of a stopped server answers in words of its own.
    return { refusal: body.type === "error" ? { code: body.code, reason: body.reason } : UNREACHABLE };
  } catch {
    return { refusal: UNREACHABLE };
  } finally {
    clearTimeout(timer);
  }
}

export function create(kind: "tables", wanted: NewTable): Promise<Answer<Created>>;
export function create(kind: "tournaments", wanted: NewTournament): Promise<Answer<Created>>;
export function create(kind: string, wanted: object): Promise<Answer<Created>> {
  const headers = { "Content-Type": "application/json" };
  return request(kind, { method: "POST", headers, body: JSON.stringify(wanted) });
}

export function serverInfo(): Promise<Answer<ServerInfo>> {
  return request("server");
}

export function tablePreview(code: string): Promise<Answer<Preview>> {
  return request(pathOf(code));
}

/** A tournament answers with something else than a preview. */
function seatRequest(method: string, seat: Seat): Promise<Answer<Partial<Preview>>> {
  const headers = { "Cardnight-Token": seat.token };
  return request(`${pathOf(seat.code, seat.tournament)}/seat`, { method, headers, keepalive: true });
}

/** Whether a token still holds its seat. Unlike a socket, this takes the seat from no other tab. */
export const checkSeat = (seat: Seat) => seatRequest("GET", seat);

export const leaveSeat = (seat: Seat) => seatRequest("DELETE", seat);

export function roundRecord(id: string): Promise<Answer<GameRecord>> {
  return request(`rounds/${encodeURIComponent(id)}`);
}

export function roundReplay(id: string): Promise<Answer<Replay>> {
  return request(`rounds/${encodeURIComponent(id)}/replay`);
}

export function socketUrl(code: string, tournament?: boolean): string {
  return apiUrl(`${pathOf(code, tournament)}/socket`).replace(/^http/, "ws");
}
