import { stored } from "../browser/storage";
import { Commands, randomId } from "./commands";
import type { Answer, Connection, Refusal, Snapshot } from "./connection";
import { Publisher } from "./feed";
import { Link } from "./link";
import type {
  Advice,
  AskHint,
  Bye,
  Command,
  GameEvent,
  Hint,
  MoveSeat,
  Preview,
  ServerMessage,
} from "./messages";
import { NOTHING_YET, updated } from "./updates";

const MOVED_ON: Refusal = { code: "too-late", reason: "Too late: play has moved on." };

export interface SocketSnapshot extends Snapshot {
  /** What a visitor may know before joining. Null for a tab that came with a seat. */
  preview: Preview | null;
  /** The secret that holds this tab's seat, or will once it joins. */
  token: string | null;
  /** Whether the last try to reach the server failed. */
  unreachable: boolean;
  /** No socket has ever opened, after several tries. If HTTP works, something in between blocks sockets. */
  neverOpened: boolean;
  /** The server's build of the page, if it is not the one that is running here. */
  stale: string | null;
  /** A refusal that answers no command, such as that of a server that cannot save. */
  trouble: Refusal | null;
  /** Why the server ended the connection for good. */
  bye: Bye | null;
}

/** A table on the server. */
export class SocketConnection extends Publisher<SocketSnapshot> implements Connection {
  /** A server that tells no story does not know `saw` either. */
  private tellsStory = false;
  private seen: number;
  private handover = "";
  private hinted: Hint | null = null;
  private readonly tab = randomId();
  private readonly link: Link;
  private readonly commands = new Commands<Command | MoveSeat | AskHint>((command) =>
    this.link.send(command),
  );
  readonly send = this.commands.send;

  constructor(url: string, token: string | null) {
    super({
      ...NOTHING_YET,
      preview: null,
      token,
      unreachable: false,
      neverOpened: false,
      stale: null,
      trouble: null,
      bye: null,
    });
    this.seen = seenWith(token);
    this.link = new Link(url, {
      opened: () => this.greet(),
      received: (message) => this.receive(message),
      lost: (neverOpened) => {
        this.commands.setWelcomed(false);
        this.change({ online: false, unreachable: true, neverOpened });
      },
    });
  }

  saw(step: number): void {
    const { token, online } = this.snapshot();
    if (!token || step === this.seen) return;
    this.seen = step;
    keepSeen(token, step);
    if (online && this.tellsStory) this.link.send({ type: "saw", step });
  }

  /** A token with which another device can take this seat, once. */
  async moveSeat(): Promise<Answer<string>> {
    const refusal = await this.send({ type: "move-seat" });
    return refusal ? { refusal } : { value: this.handover };
  }

  async hint(step: number): Promise<Answer<Advice>> {
    const refusal = await this.send({ type: "ask-hint", step });
    if (refusal) return { refusal };
    return this.hinted?.step === step ? { value: this.hinted.advice } : { refusal: MOVED_ON };
  }

  close(): void {
    this.link.close();
    this.commands.close();
  }

  /** What the browser's list of seats says of this one, once it is taken. */
  seat() {
    const { table, you } = this.snapshot();
    const name = table?.members.find((member) => member.id === you)?.name;
    return name === undefined ? null : { name, game: table?.settings.game };
  }

  private greet(): void {
    const { token, you } = this.snapshot();
    this.link.send({ type: "hello", token, tab: this.tab, resume: you !== null, seen: this.seen });
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome": {
        const { token, preview, member, build } = message;
        // A member is online only once the present table has come.
        const visitor = member === null ? { ...NOTHING_YET, online: true, preview, trouble: null } : {};
        this.commands.setWelcomed(true);
        this.change({
          ...visitor,
          token,
          unreachable: false,
          neverOpened: false,
          stale: unlessRunning(build),
        });
        break;
      }
      case "update":
        if (message.you != null) this.tellsStory = Boolean(message.story);
        this.change(
          { ...updated(this.snapshot(), message, performance.now()), trouble: null },
          message.events ?? [],
        );
        if (message.ack) this.commands.answer(message.ack, null);
        break;
      case "hint":
        this.hinted = message;
        break;
      case "handover":
        this.handover = message.token;
        break;
      case "error": {
        const refusal = { code: message.code, reason: message.reason };
        if (message.id) this.commands.answer(message.id, refusal);
        else this.change({ trouble: refusal });
        break;
      }
      case "bye":
        this.close();
        this.change({ online: false, bye: message });
        break;
    }
  }

  private change(changes: Partial<SocketSnapshot>, events: GameEvent[] = []): void {
    this.publish({ ...this.snapshot(), ...changes }, events);
  }
}

/** A build is named by its entry script. A page that is served unbuilt has none, and is never stale. */
export function unlessRunning(build: string | null | undefined): string | null {
  const scripts = Array.from(document.scripts, ({ src }) => src).filter((src) => src.includes("/assets/"));
  return build && scripts.length && !scripts.some((src) => src.endsWith(`/${build}`)) ? build : null;
}

interface Seen {
  token: string;
  step: number;
}

const isSeen = (value: unknown): value is Seen =>
  typeof (value as Seen | null)?.token === "string" && Number.isSafeInteger((value as Seen).step);

/** The server is told each step too, but that word is lost if the network or the server goes first. */
const latest = stored("tab", "seen", isSeen);

/** The latest step that this tab has shown from that seat, before a reload too, or 0. */
function seenWith(token: string | null): number {
  const seen = latest.read();
  return seen?.token === token ? Math.max(0, seen.step) : 0;
}

function keepSeen(token: string, step: number): void {
  latest.write({ token, step });
}
