import { socketUrl } from "./api";
import { Commands, randomId } from "./commands";
import type { Answer, Refusal } from "./connection";
import { Link } from "./link";
import type {
  Own,
  Ping,
  TournamentBye,
  TournamentClientMessage,
  TournamentCommand,
  TournamentServerMessage,
  TournamentUpdate,
  TournamentView,
} from "./messages";
import { type SocketSnapshot, unlessRunning } from "./socket";

export interface TournamentSnapshot
  extends Pick<SocketSnapshot, "online" | "you" | "token" | "neverOpened" | "stale" | "trouble"> {
  view: TournamentView | null;
  own: Own | null;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  skew: number;
  bye: TournamentBye | null;
}

/** A tournament on the server. Its tables have connections of their own. */
export class TournamentConnection {
  private state: TournamentSnapshot;
  private handover = "";
  private readonly tab = randomId();
  private readonly screens = new Set<() => void>();
  private readonly link: Link<TournamentClientMessage, TournamentServerMessage>;
  private readonly commands = new Commands<TournamentCommand>((command) => this.link.send(command));
  readonly send = this.commands.send;

  constructor(code: string, token: string | null) {
    const nothing = { you: null, view: null, own: null, stale: null, trouble: null, bye: null };
    this.state = { ...nothing, token, online: false, neverOpened: false, skew: 0 };
    this.link = new Link(socketUrl(code, true), {
      opened: () => {
        const { token, you } = this.state;
        this.link.send({ type: "hello", token, tab: this.tab, resume: you !== null });
      },
      received: (message) => this.receive(message),
      lost: (neverOpened) => {
        this.commands.setWelcomed(false);
        this.change({ online: false, neverOpened });
      },
    });
  }

  readonly snapshot = (): TournamentSnapshot => this.state;

  readonly subscribe = (redraw: () => void): (() => void) => {
    this.screens.add(redraw);
    return () => this.screens.delete(redraw);
  };

  /** What the browser's list of seats says of this place, once it is taken. */
  seat() {
    const { view, you } = this.state;
    const name = view?.members.find(({ id }) => id === you)?.name;
    return name === undefined ? null : { name, game: view?.plan.settings.game, tournament: true };
  }

  /** A token with which another device can take this place, once. */
  async moveSeat(): Promise<Answer<string>> {
    const refusal = await this.send({ type: "move-seat" });
    return refusal ? { refusal } : { value: this.handover };
  }

  close(): void {
    this.link.close();
    this.commands.close();
  }

  private receive(message: Exclude<TournamentServerMessage, Ping>): void {
    switch (message.type) {
      case "welcome":
        this.commands.setWelcomed(true);
        this.change({ token: message.token, neverOpened: false, stale: unlessRunning(message.build) });
        break;
      case "update": {
        const base = message.whole
          ? { view: message.whole, you: message.you ?? null, own: null }
          : this.state;
        const view = base.view && merged(base.view, message);
        const skew = message.now - Date.now();
        this.change({ view, you: base.you, own: message.own ?? base.own, skew, online: true, trouble: null });
        if (message.ack) this.commands.answer(message.ack, null);
        break;
      }
      case "handover":
        this.handover = message.token;
        break;
      case "error": {
        const trouble: Refusal = message;
        if (message.id) this.commands.answer(message.id, trouble);
        else this.change({ trouble });
        break;
      }
      case "bye":
        this.close();
        this.change({ online: false, bye: message });
        break;
    }
  }

  private change(changes: Partial<TournamentSnapshot>): void {
    this.state = { ...this.state, ...changes };
    for (const redraw of [...this.screens]) redraw();
  }
}

/** An update holds only what has changed. */
export function merged(view: TournamentView, update: TournamentUpdate): TournamentView {
  const { members, dropped, tables, corrections } = update;
  const staying = dropped ? view.members.filter(({ id }) => !dropped.includes(id)) : view.members;
  return {
    code: view.code,
    plan: update.plan ?? view.plan,
    progress: update.progress ?? view.progress,
    members: withNewer(staying, members, "id"),
    tables: withNewer(view.tables, tables, "code"),
    corrections: corrections ? [...view.corrections, ...corrections] : view.corrections,
  };
}

function withNewer<Item>(known: Item[], newer: Item[] | undefined, key: keyof Item): Item[] {
  return newer ? [...new Map([...known, ...newer].map((item) => [item[key], item])).values()] : known;
}
