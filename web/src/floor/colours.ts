import "./colours.css";

/** Some browsers darken a page even when it asks them not to. They darken the system's white too. */
export function noteDarkening(): void {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = "color-scheme: light; color-scheme: only light; background-color: Canvas";
  const darkened = getComputedStyle(probe).backgroundColor !== "rgb(255, 255, 255)";
  probe.remove();
  if (darkened && !matchMedia("(forced-colors: active)").matches) {
    document.documentElement.dataset.darkened = "";
  }
}
