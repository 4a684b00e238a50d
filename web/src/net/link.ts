import type { ClientMessage, Ping, Pong, ServerMessage, TournamentServerMessage } from "./messages";

type Heard = ServerMessage | TournamentServerMessage;

/** The server pings at least this often. */
const PING_MS = 5000;
const SILENCE_MS = 2 * PING_MS + 2000;
const FIRST_RETRY_MS = 250;
/** Gentle, so that a short cut is not made much longer by the wait. */
const BACK_OFF = 1.5;
const SLOWEST_RETRY_MS = 5000;
const TRIES_TO_OPEN = 3;

export interface LinkListener<In> {
  opened(): void;
  received(message: Exclude<In, Ping>): void;
  /** `neverOpened` once several tries have failed, and no socket has opened yet. */
  lost(neverOpened: boolean): void;
}

/** A socket that answers pings, and keeps opening again until it is closed. */
export class Link<Out = ClientMessage, In extends Heard = ServerMessage> {
  private socket: WebSocket | null = null;
  /** The wait for the next message while there is a socket, and for the next try while there is none. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private heardAt = 0;
  private tries = 0;
  private hasOpened = false;

  constructor(
    private readonly url: string,
    private readonly listener: LinkListener<In>,
  ) {
    window.addEventListener("online", this.wake);
    window.addEventListener("offline", this.lose);
    document.addEventListener("visibilitychange", this.wake);
    this.open();
  }

  /** Drops the message if the socket is not open. */
  send(message: Out | Pong): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    window.removeEventListener("online", this.wake);
    window.removeEventListener("offline", this.lose);
    document.removeEventListener("visibilitychange", this.wake);
    this.release();
  }

  private open(): void {
    this.release();
    this.socket = new WebSocket(this.url);
    this.tries++;
    this.socket.onopen = () => {
      this.hasOpened = true;
      this.listener.opened();
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = this.lose;
    this.expectMessage();
  }

  private receive(message: Heard): void {
    this.expectMessage();
    // A server that cannot save welcomes a member and then hangs up, so only the table counts as success.
    if (message.type === "update" || ("member" in message && message.member === null)) this.failures = 0;
    if (message.type === "ping") this.send({ type: "pong", nonce: message.nonce });
    else this.listener.received(message as Exclude<In, Ping>);
  }

  private expectMessage(): void {
    clearTimeout(this.timer);
    this.heardAt = Date.now();
    this.timer = setTimeout(this.lose, SILENCE_MS);
  }

  /** A dead socket can take minutes to close, so nothing waits for it or listens to it. */
  private release(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private readonly lose = (): void => {
    this.release();
    const wait = Math.min(FIRST_RETRY_MS * BACK_OFF ** this.failures++, SLOWEST_RETRY_MS);
    // The jitter keeps a restarted server from meeting everyone at once.
    this.timer = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    this.listener.lost(this.neverOpened());
  };

  /** Timers stop while a phone sleeps, so silence is measured here by the wall clock. */
  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.socket && Date.now() - this.heardAt <= PING_MS + 1000) return;
    this.failures = 0;
    this.listener.lost(this.neverOpened());
    this.open();
  };

  private neverOpened(): boolean {
    return !this.hasOpened && this.tries >= TRIES_TO_OPEN;
  }
}
