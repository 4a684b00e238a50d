import type { Refusal, Unnumbered } from "./connection";

const BUSY_WAIT_MS = 500;
const BUSY_RETRIES = 3;
const CLOSED: Refusal = { code: "disconnected", reason: "This tab is no longer at the table." };

interface Waiting<Command> {
  command: Command;
  retries: number;
  resolve(refusal: Refusal | null): void;
}

/** The commands of one socket. Each is sent again, under the same id, until it is answered. */
export class Commands<Command> {
  private welcomed = false;
  private closed = false;
  private readonly unanswered = new Map<string, Waiting<Command>>();

  constructor(private readonly write: (command: Command) => void) {}

  readonly send = (order: Unnumbered<Command>): Promise<Refusal | null> => {
    if (this.closed) return Promise.resolve(CLOSED);
    return new Promise((resolve) => {
      const id = randomId();
      this.unanswered.set(id, { command: { ...order, id } as Command, retries: 0, resolve });
      this.transmit(id);
    });
  };

  /** Nothing is sent until the server has welcomed a socket, and then all that is unanswered is. */
  setWelcomed(welcomed: boolean): void {
    this.welcomed = welcomed;
    for (const id of this.unanswered.keys()) this.transmit(id);
  }

  answer(id: string, refusal: Refusal | null): void {
    const waiting = this.unanswered.get(id);
    if (waiting && refusal?.code === "busy" && waiting.retries < BUSY_RETRIES) {
      setTimeout(() => this.transmit(id), BUSY_WAIT_MS * ++waiting.retries);
    } else {
      waiting?.resolve(refusal);
      this.unanswered.delete(id);
    }
  }

  close(): void {
    this.closed = true;
    for (const id of this.unanswered.keys()) this.answer(id, CLOSED);
  }

  private transmit(id: string): void {
    const waiting = this.unanswered.get(id);
    if (waiting && this.welcomed) this.write(waiting.command);
  }
}

/** Random, since a count would start again after a reload. `randomUUID` needs https. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}
