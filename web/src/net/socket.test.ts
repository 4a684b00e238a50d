import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SocketConnection } from "./socket";

class FakeSocket {
  static OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = 0;
  sent = [];
  onopen;
  onmessage;
  onclose;

  constructor() {
    FakeSocket.all.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  drop() {
    this.close();
    this.onclose?.();
  }
  welcome(member = 0) {
    this.readyState = 1;
    this.onopen();
    this.say({ type: "welcome", token: "secret", member, preview: { door: "open" } });
  }
  seat(step = 1) {
    this.welcome();
    this.say({ type: "update", you: 0, table: { status: "playing" }, round: { step } });
  }
}

const latest = () => FakeSocket.all.at(-1);
const DRAW = { type: "move", move: "0 draw", step: 1 } as const;
let connection: SocketConnection;

beforeEach(() => {
  FakeSocket.all = [];
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(1);
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal(
    "document",
    Object.assign(new EventTarget(), { scripts: [{ src: "http://t/assets/index-one.js" }] }),
  );
  connection = new SocketConnection("ws://table", null);
});

afterEach(() => connection.close());

test("it comes back with its token, and is online once the present table has come", () => {
  latest().seat(1);
  const [{ tab }] = latest().sent;
  expect(latest().sent).toMatchObject([{ type: "hello", token: null, resume: false }]);
  latest().drop();
  expect(connection.snapshot()).toMatchObject({ online: false, round: { step: 1 } });

  vi.advanceTimersByTime(250);
  latest().welcome();
  expect(latest().sent).toMatchObject([{ type: "hello", token: "secret", tab, resume: true }]);
  expect(connection.snapshot().online).toBe(false);
  latest().say({ type: "update", you: 0, table: { status: "playing" }, round: { step: 9 } });
  expect(connection.snapshot()).toMatchObject({ online: true, round: { step: 9 } });
});

test("a visitor is online with a preview and no table", () => {
  latest().welcome(null);
  expect(connection.snapshot()).toMatchObject({
    online: true,
    you: null,
    table: null,
    preview: { door: "open" },
  });
});

test("an update keeps what it leaves out, but the lobby has no round", () => {
  latest().seat();
  const heard = vi.fn();
  connection.listen(({ events }) => heard(events));
  latest().say({ type: "update", round: { step: 2 }, events: [{ type: "turn" }] });
  expect(heard).toHaveBeenCalledWith([{ type: "turn" }]);
  expect(connection.snapshot()).toMatchObject({ you: 0, table: { status: "playing" }, round: { step: 2 } });
  latest().say({ type: "update", table: { status: "lobby" } });
  expect(connection.snapshot().round).toBeNull();
});

test("a ping is answered at once", () => {
  latest().seat();
  latest().say({ type: "ping", nonce: 7 });
  expect(latest().sent.at(-1)).toEqual({ type: "pong", nonce: 7 });
});

test("only unanswered commands are sent again, in order and under the same ids", async () => {
  latest().seat();
  const first = connection.send(DRAW);
  const second = connection.send({ type: "looked" });
  const [, answered, unanswered] = latest().sent;
  latest().say({ type: "update", ack: answered.id });
  expect(await first).toBeNull();

  latest().drop();
  void connection.send({ type: "leave" });
  vi.advanceTimersByTime(250);
  latest().seat();
  expect(latest().sent.slice(1)).toEqual([unanswered, { type: "leave", id: expect.any(String) }]);
  latest().say({ type: "error", id: unanswered.id, code: "late", reason: "Too late." });
  expect(await second).toEqual({ code: "late", reason: "Too late." });
});

test("a busy server is asked three more times", async () => {
  latest().seat();
  const answer = connection.send(DRAW);
  const command = latest().sent[1];
  for (let tries = 0; tries < 4; tries++) {
    latest().say({ type: "error", id: command.id, code: "busy", reason: "Busy." });
    vi.advanceTimersByTime(1500);
  }
  expect(latest().sent.slice(1)).toEqual([command, command, command, command]);
  expect((await answer).code).toBe("busy");
});

test("the wait between tries grows by half, up to five seconds", () => {
  const waits = Array.from({ length: 10 }, () => {
    const from = Date.now();
    latest().drop();
    vi.advanceTimersToNextTimer();
    return Date.now() - from;
  });
  expect(waits).toEqual([250, 375, 562, 843, 1265, 1898, 2847, 4271, 5000, 5000]);
});

test("a socket whose pings stop is given up, and its late closing changes nothing", () => {
  const old = latest();
  old.seat();
  for (let nonce = 0; nonce < 5; nonce++) {
    vi.advanceTimersByTime(5000);
    old.say({ type: "ping", nonce });
  }
  expect(FakeSocket.all).toHaveLength(1);
  vi.advanceTimersByTime(12_250);
  expect(FakeSocket.all).toHaveLength(2);
  latest().seat();
  old.drop();
  expect(connection.snapshot().online).toBe(true);
});

test("the network coming back cuts the wait short", () => {
  latest().seat();
  window.dispatchEvent(new Event("offline"));
  expect(connection.snapshot().online).toBe(false);
  window.dispatchEvent(new Event("online"));
  expect(FakeSocket.all).toHaveLength(2);
});

test("a phone that has slept reconnects, and one that only looked away does not", () => {
  latest().seat();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(FakeSocket.all).toHaveLength(1);
  vi.setSystemTime(Date.now() + 60_000);
  document.dispatchEvent(new Event("visibilitychange"));
  expect(FakeSocket.all).toHaveLength(2);
});

test("after a bye it stays away, and leaves no command waiting", async () => {
  latest().seat();
  const waiting = connection.send(DRAW);
  latest().say({ type: "bye", code: "replaced", reason: "Another tab." });
  latest().drop();
  window.dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(60_000);
  expect(FakeSocket.all).toHaveLength(1);
  expect(connection.snapshot().bye.code).toBe("replaced");
  expect((await waiting).code).toBe("disconnected");
  expect((await connection.send(DRAW)).code).toBe("disconnected");
});

test("a server that cannot save says why, and is tried less and less often", () => {
  const refusal = { code: "storage", reason: "The disk is full." };
  for (const wait of [250, 375, 562]) {
    const socket = latest();
    socket.welcome();
    socket.say({ type: "error", ...refusal });
    socket.drop();
    expect(connection.snapshot().trouble).toEqual(refusal);
    vi.advanceTimersByTime(wait - 1);
    expect(latest()).toBe(socket);
    vi.advanceTimersByTime(1);
  }
  latest().seat();
  expect(connection.snapshot().trouble).toBeNull();
});

test("a hint is given for the step that was asked about, and for no other", async () => {
  latest().seat();
  const advice = { move: "0 draw", why: "market" };
  const first = connection.hint(1);
  latest().say({ type: "hint", step: 1, advice });
  latest().say({ type: "update", ack: latest().sent.at(-1).id });
  expect(await first).toEqual({ value: advice });

  const second = connection.hint(2);
  latest().say({ type: "update", ack: latest().sent.at(-1).id });
  expect((await second).refusal.code).toBe("too-late");
});

test.each([
  ["index-one.js", null],
  [undefined, null],
  ["index-two.js", "index-two.js"],
])("with %s on the server, stale is %s", (build, stale) => {
  latest().say({ type: "welcome", token: "secret", member: 0, build });
  expect(connection.snapshot().stale).toBe(stale);
});

test("a socket that has never opened is told apart from one that was lost", () => {
  const afterTries = () =>
    [1, 2, 3].map(() => {
      latest().drop();
      vi.advanceTimersByTime(5000);
      return connection.snapshot().neverOpened;
    });
  expect(afterTries()).toEqual([false, false, true]);
  latest().seat();
  expect(afterTries()).toEqual([false, false, false]);
});

test("the server hears which step was on the screen, at once or in the next hello, after a reload too", () => {
  latest().welcome();
  latest().say({ type: "update", you: 0, round: { step: 4 }, story: { moves: [], seen: 4 } });
  connection.saw(4);
  expect(latest().sent.slice(1)).toEqual([{ type: "saw", step: 4 }]);
  latest().drop();
  connection.saw(5);
  connection.close();
  connection = new SocketConnection("ws://table", "secret");
  latest().welcome();
  expect(latest().sent).toMatchObject([{ type: "hello", resume: false, seen: 5 }]);
});

test("a server that tells no story is not sent a message that it does not know", () => {
  latest().seat(9);
  connection.saw(9);
  expect(latest().sent).toHaveLength(1);
});
