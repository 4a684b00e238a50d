/** Keeping the screen on. */

import styles from "./awake.module.css";

/** Between one move's request and the next. */
const LINGER_MS = 100;

let release: (() => void) | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function lock(): () => void {
  // A phone that is saving power may refuse, which is its right.
  const held = navigator.wakeLock.request("screen").catch(() => null);
  return () => void held.then((sentinel) => sentinel?.release());
}

/**
 * Plain HTTP has no wake lock, but a browser stays awake for a live video, however small. This one is of a
 * blank canvas: it has nothing to download or decode, and no sound to interrupt the player's music.
 */
function film(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  if (!canvas.captureStream || !pen) return () => {};
  const stream = canvas.captureStream();
  const video = document.createElement("video");
  Object.assign(video, { className: styles.film, muted: true, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  const play = () => {
    pen.fillRect(0, 0, 2, 2);
    video.play().catch(() => {});
  };
  play();
  // Some phones start a video only on a tap.
  const retry = () => video.paused && play();
  addEventListener("click", retry);
  return () => {
    removeEventListener("click", retry);
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  };
}

function sleepIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(sleep, ms);
}

function sleep(): void {
  release?.();
  release = null;
}

/** Keeps the screen on for `ms`, or until what it returns is called. */
export function stayAwake(ms: number): () => void {
  release ??= "wakeLock" in navigator ? lock() : film();
  sleepIn(ms);
  // A hidden page loses its lock, and must ask afresh.
  return () => (document.hidden ? sleep() : sleepIn(LINGER_MS));
}
