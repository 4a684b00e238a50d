import { afterEach, expect, test, vi } from "vitest";
import { SOUNDS } from "./sounds";
import { Speaker } from "./speaker";

const PLAY = [{ sound: "play", at: 0 } as const];

function device() {
  const context = {
    state: "running",
    currentTime: 0,
    onstatechange() {},
    resume: async () => {
      context.state = "running";
    },
    createGain: () => ({ gain: {}, connect() {}, disconnect() {} }),
  };
  vi.stubGlobal("AudioContext", new Proxy(Object, { construct: () => context }));
  return { context, heard: vi.spyOn(SOUNDS, "play").mockImplementation(() => {}) };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  new Speaker().setMuted(false);
});

test("sound starts at the first gesture, and comes back after a sleep", async () => {
  const { context, heard } = device();
  const speaker = new Speaker();
  speaker.play(PLAY);
  expect(heard).toHaveBeenCalledTimes(0);
  speaker.wake();
  speaker.play(PLAY);
  expect(heard).toHaveBeenCalledTimes(1);
  Object.assign(context, { state: "interrupted", currentTime: 9 });
  speaker.play(PLAY);
  await vi.waitFor(() => expect(heard).toHaveBeenCalledTimes(2));
});

test("mute is remembered", () => {
  const { heard } = device();
  new Speaker().setMuted(true);
  const speaker = new Speaker();
  speaker.wake();
  speaker.play(PLAY);
  expect(heard).not.toHaveBeenCalled();
});

test("a browser without Web Audio is no fault", () => {
  const speaker = new Speaker();
  expect(() => {
    speaker.wake();
    speaker.play(PLAY);
  }).not.toThrow();
});

test("the state is what can be heard", () => {
  const { context } = device();
  Object.assign(context, { state: "suspended", resume: async () => {} });
  const speaker = new Speaker();
  const shown: string[] = [];
  speaker.subscribe(() => shown.push(speaker.state()));
  speaker.start();
  for (const state of ["running", "interrupted"]) {
    context.state = state;
    context.onstatechange();
  }
  speaker.setMuted(true);
  expect(shown).toEqual(["asleep", "on", "asleep", "muted"]);
});
