/**
 * One rule for all input: a gesture acts on what its player could see when it began, and acts once.
 * It is kept here, ahead of every handler, so a control only has to act on `click`.
 *
 * - `data-repeats` marks a control that is meant to be pressed again and again. With the value `alone`, a tap
 *   on it still has an echo, which counts on that control and on none of its neighbours.
 * - `data-means` says what a press would do, on a control where that changes while it stays enabled.
 * - `data-quick` marks a region whose buttons act as the finger lifts.
 */

import { afterPaint } from "./timing";

/** A press this soon after one that acted, in the same place or with the same key, is its echo. */
const ECHO_MS = 800;
/** How far apart the two halves of a double tap can land. It is about half a target. */
const REACH = 24;
/** The longest pause in someone's typing. */
const TYPING_MS = 1500;

/** Any touch that is longer, strays further, or comes sooner after a scroll is left for the browser to judge. */
const PLAIN_TAP = { ms: 400, px: 8, stillMs: 300 };
/** How long a quick button looks pressed. */
const TAPPED_MS = 120;

const CONTROLS = "button, a[href], summary, label, input, select, textarea";
const TEXT_FIELDS =
  "textarea, input:not([type=checkbox]):not([type=radio]):not([type=range]):not([type=file])";

interface Point {
  x: number;
  y: number;
}

/** A finger or the space bar, between going down and its click. */
interface Press {
  target: Element;
  meaning: string;
  /** Null for a key. */
  point: Point | null;
  echo: boolean;
  at: number;
}

let press: Press | null = null;
let lastTap: (Point & { at: number; repeating?: Element }) | null = null;
let lastKey: { key: string; target: Element; at: number; focusMoves: number } | null = null;
let typedAt = -Infinity;
let scrolledAt = -Infinity;
/** The click that stands in for the browser's own. */
let quickClick: MouseEvent | null = null;

/** A click on a dialog itself is one on its backdrop. */
const controlAt = (target: Element) =>
  target.matches("dialog, .backdrop") ? target : target.closest(CONTROLS);
const meaningOf = (control: Element | null) =>
  `${control?.getAttribute("aria-disabled")} ${control?.getAttribute("data-means")}`;
const near = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y) <= REACH;
const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

/** A press that did nothing has no echo, so the same press works as soon as it can. */
const actsOnce = (control: Element) => !control.closest("[data-repeats], [aria-disabled=true]");

/** A key that belongs to a browser's shortcut, a dialog or a field, and so not to the table. */
export function isSpokenFor({ altKey, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  return (
    altKey || ctrlKey || metaKey || Boolean((target as Element).closest("dialog, input, select, textarea"))
  );
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Lies on the spot just tapped, so that what arrives there does not look pressed by a tap that will not count. */
const shield = { element: null as HTMLElement | null, timer: 0 };

/** A modal dialog is above all else, so this is called again whenever one opens or closes. */
export function raiseShield(): void {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (shield.element) top.append(shield.element);
}

function shieldSpot({ x, y }: Point): void {
  clearTimeout(shield.timer);
  shield.element?.remove();
  const element = document.createElement("div");
  element.className = "tap-shield";
  element.style.cssText = `left:${x - REACH}px;top:${y - REACH}px;width:${2 * REACH}px;height:${2 * REACH}px`;
  element.onmousedown = swallow; // or it would take the focus away
  shield.element = element;
  shield.timer = window.setTimeout(() => {
    element.remove();
    shield.element = null;
  }, ECHO_MS);
  afterPaint(raiseShield);
}

function onPointerDown(event: PointerEvent): void {
  const target = event.target as Element;
  const point = pointOf(event);
  const again = lastTap !== null && event.timeStamp - lastTap.at < ECHO_MS && near(point, lastTap);
  const echo = again && !lastTap?.repeating?.contains(target);
  press = { target, meaning: meaningOf(controlAt(target)), point, echo, at: event.timeStamp };
  lastKey = null;
  typedAt = -Infinity;
}

/** Whether the click has reached what was pressed, and that still means what it did. */
function isAimed({ target, meaning, point }: Press, control: Element, event: MouseEvent): boolean {
  const pressed = controlAt(target);
  if (pressed) return pressed === control && meaningOf(control) === meaning;
  // A phone moves a near miss on to the control beside it. That is fair while nothing under the finger has changed.
  return (
    point !== null && near(point, pointOf(event)) && document.elementFromPoint(point.x, point.y) === target
  );
}

/**
 * A slow phone takes two or three frames to turn a lifted finger into a click, by way of mouse events that
 * nothing here uses. So a plain tap on a quick button is clicked at once, and held to the same rule.
 */
function onTouchEnd(event: TouchEvent): void {
  const [touch] = event.changedTouches;
  const button = press?.target.closest("[data-quick] button");
  if (!press?.point || !button || !touch || event.touches.length || !event.cancelable) return;
  const { clientX, clientY } = touch;
  const strayed = Math.hypot(clientX - press.point.x, clientY - press.point.y) > PLAIN_TAP.px;
  if (strayed || event.timeStamp - press.at > PLAIN_TAP.ms || press.at - scrolledAt < PLAIN_TAP.stillMs)
    return;
  if (!button.contains(document.elementFromPoint(clientX, clientY))) return;

  event.preventDefault();
  quickClick = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
  if (!button.dispatchEvent(quickClick)) return;
  button.toggleAttribute("data-tapped", true);
  setTimeout(() => button.removeAttribute("data-tapped"), TAPPED_MS);
}

function onClick(event: MouseEvent): void {
  const begun = press;
  press = null;
  // Enter, a screen reader and a label's second click have no press of their own to be held to.
  if (!begun || (begun.point && !event.isTrusted && event !== quickClick)) return;
  const control = controlAt(event.target as Element);
  if (begun.echo || (control && !isAimed(begun, control, event))) {
    swallow(event);
  } else if (begun.point && control?.matches("[data-repeats=alone]")) {
    lastTap = { ...begun.point, at: event.timeStamp, repeating: control };
  } else if (begun.point && control && actsOnce(control) && !control.matches(`select, ${TEXT_FIELDS}`)) {
    lastTap = { ...begun.point, at: event.timeStamp };
    shieldSpot(begun.point);
  }
}

/** Whether the same key has come again, with the focus where its last press left it. */
function echoesKey(event: KeyboardEvent, target: Element): boolean {
  if (lastKey?.key !== event.key || event.timeStamp - lastKey.at >= ECHO_MS) return false;
  const before = lastKey.target;
  if (before === target || /\d/.test(event.key)) return true;
  const handedOn = !before.isConnected || before.closest("dialog") !== target.closest("dialog");
  return handedOn && lastKey.focusMoves <= 1;
}

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (!event.repeat) press = null;
  // An input method's keys are its own. Safari reports the Enter that ends a word by this code alone.
  if (event.isComposing || event.keyCode === 229) {
    event.stopImmediatePropagation();
    return;
  }

  const inField = target.matches(TEXT_FIELDS);
  const character = event.key?.length === 1;
  // Words that are still being typed when their field goes must not fall on the table.
  const strayed = !inField && (character || event.key === "Enter") && event.timeStamp - typedAt < TYPING_MS;
  if (character && (inField || strayed)) typedAt = event.timeStamp;
  else if (["Enter", "Tab", "Escape"].includes(event.key)) typedAt = -Infinity;

  const acts = event.key === "Enter" || (!inField && /^[ \d]$/.test(event.key));
  const echo = acts && !target.closest("[data-repeats]") && (event.repeat || echoesKey(event, target));
  // The space bar clicks as it comes up, like a finger.
  if (event.key === " " && !inField && !event.repeat) {
    press = {
      target,
      meaning: meaningOf(controlAt(target)),
      point: null,
      echo: strayed || echo,
      at: event.timeStamp,
    };
  }
  if (strayed || echo) swallow(event);
  else
    lastKey =
      acts && actsOnce(target) ? { key: event.key, target, at: event.timeStamp, focusMoves: 0 } : null;
}

/** Text can come with no key, as when it is pasted or spoken, and the Enter after it is a new one. */
function onInput({ target }: Event): void {
  if ((target as Element).matches(TEXT_FIELDS)) lastKey = null;
}

function onScroll(event: Event): void {
  scrolledAt = event.timeStamp;
}

export function guardInput(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("touchend", onTouchEnd, { passive: false });
  addEventListener("scroll", onScroll, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("focusin", () => lastKey && lastKey.focusMoves++, true);
  addEventListener("input", onInput, true);
}
