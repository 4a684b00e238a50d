/** What the oldest browsers that we support lack. Each part is fetched only by a browser that needs it. */

import "./polyfills.css";
import "./colours.css";

/** Without it a modal cannot rise above its ancestors, so it must be a child of the body. */
export const hasTopLayer = !globalThis.document || "showModal" in document.createElement("dialog");

// Written out, because a library's is 15 KB, and the single file would have to carry it.
if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, "at", {
    configurable: true,
    writable: true,
    value(this: unknown[], index: number) {
      const whole = Math.trunc(index) || 0;
      return this[whole < 0 ? this.length + whole : whole];
    },
  });
}

function knowsSelector(selector: string): boolean {
  try {
    document.querySelector(selector);
    return true;
  } catch {
    return false;
  }
}

function fetchInert(): Promise<unknown> {
  // Finding this, the polyfill adds no inline style, which the page's policy would refuse. See polyfills.css.
  document.head.append(Object.assign(document.createElement("link"), { id: "inert-style" }));
  return import("wicg-inert");
}

/** Resolves once the browser has all that the page needs: at once, in a present-day one. */
export function polyfill(): Promise<unknown> {
  noteDarkening();
  return Promise.all([
    !hasTopLayer && import("./dialog"),
    !("inert" in HTMLElement.prototype) && fetchInert(),
    !knowsSelector(":focus-visible") && import("focus-visible"),
    typeof BroadcastChannel === "undefined" && import("broadcastchannel-polyfill"),
  ]);
}

/** Some browsers darken a page even when it asks them not to. They darken the system's white too. */
function noteDarkening(): void {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = "color-scheme: light; color-scheme: only light; background-color: Canvas";
  const darkened = getComputedStyle(probe).backgroundColor !== "rgb(255, 255, 255)";
  probe.remove();
  if (darkened && !matchMedia("(forced-colors: active)").matches) {
    document.documentElement.dataset.darkened = "";
  }
}
