// Run in the page by layout.py.

const TARGET = 44;
const CONTROLS = "button, a[href], input:not([type=hidden]), select, textarea, summary";
// Everything can be hit, so that what is seen can be told from what takes the tap. A card's art only slows that.
const SOLID = "* { pointer-events: auto !important } [data-up] * { pointer-events: none !important }";
const PASSING = "[data-flight], [data-confetti], .tap-shield";

const name = (element) =>
  `<${element.localName} ${element.getAttribute("class") ?? ""}> ` +
  (element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 40);

function* lineage(element) {
  for (let at = element; at; at = at.parentElement) yield at;
}

function shows(element) {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  if (element.closest(`${PASSING}, [inert]`)) return false;
  return ![...lineage(element)].some((at) => getComputedStyle(at).clipPath === "inset(50%)");
}

function paints(element) {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const alpha = Number(/rgba\(.*, (.*)\)/.exec(backgroundColor)?.[1] ?? 1);
  return shows(element) && (alpha > 0.5 || backgroundImage !== "none" || element.localName === "polygon");
}

function withStyle(css, work) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  try {
    return work();
  } finally {
    document.adoptedStyleSheets = [];
  }
}

/** Scrolls what a person could scroll, until the box is in view. */
function reach(element, boxOf) {
  for (const at of [...lineage(element)].filter((at) => at !== document.body)) {
    const root = at === document.documentElement;
    const style = getComputedStyle(at);
    const spills = at.scrollHeight > at.clientHeight || at.scrollWidth > at.clientWidth;
    if (spills && (root || /auto|scroll/.test(style.overflowY))) {
      const frame = root ? { top: 0, bottom: innerHeight, left: 0, right: innerWidth } : at.getBoundingClientRect();
      const box = boxOf();
      const by = (low, high) => (box[low] + box[high] - frame[low] - frame[high]) / 2;
      at.scrollBy({ top: by("top", "bottom"), left: root ? 0 : by("left", "right"), behavior: "instant" });
    }
    if (style.position === "fixed") return;
  }
}

function isCut(element, box) {
  const frames = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
  for (const at of lineage(element)) {
    const style = getComputedStyle(at);
    const clips = style.overflow !== "visible" && style.display !== "inline";
    if (clips && at !== document.body && at.parentElement) frames.push(at.getBoundingClientRect());
    if (style.position === "fixed") break;
  }
  return frames.some(
    (frame) =>
      Math.max(frame.left - box.left, frame.top - box.top, box.right - frame.right, box.bottom - frame.bottom) > 1.5,
  );
}

function* grid(box, across, down = across) {
  for (let column = 0.5; column < across; column++)
    for (let row = 0.5; row < down; row++)
      yield [box.left + (box.width * column) / across, box.top + (box.height * row) / down];
}

const related = (one, other) => one.contains(other) || other.contains(one);

/** What is painted over `element` at a point, whether or not it takes taps. */
function coverAt(element, [x, y]) {
  const stack = document.elementsFromPoint(x, y);
  const depth = stack.findIndex((one) => related(element, one));
  return stack.slice(0, Math.max(0, depth)).find(paints);
}

function* controlFaults(control, mayScroll) {
  const target = control.closest("label") ?? control;
  if (mayScroll) reach(target, () => target.getBoundingClientRect());
  const box = target.getBoundingClientRect();
  if (Math.round(Math.min(box.width, box.height)) < TARGET)
    yield `too small (${box.width.toFixed(0)} x ${box.height.toFixed(0)}): ${name(control)}`;
  if (isCut(target, box)) return yield `cut: ${name(control)}`;
  // A card in a fan leans, so the corners of its box are not its own.
  const hits = [...grid(box, 5)].map(([x, y]) => document.elementFromPoint(x, y));
  const own = hits.filter((hit) => target.contains(hit)).length / hits.length;
  if (!target.contains(hits[12]) || (own < 0.7 && own * box.width * box.height < 0.8 * TARGET ** 2))
    yield `covered by ${name(hits.find((hit) => hit && !related(target, hit)) ?? document.body)}: ${name(control)}`;
}

function* textFaults(text, mayScroll) {
  const element = text.parentElement;
  const range = document.createRange();
  range.selectNodeContents(text);
  // A long name may lose its end or its middle.
  const short = element.closest("[data-name]");
  const lines = () => [...(short ?? range).getClientRects()].filter((line) => line.width > 1);
  for (let n = 0; n < lines().length; n++) {
    if (mayScroll) reach(element, () => lines()[n]);
    const { x, y, width, height } = lines()[n];
    const ink = new DOMRect(x, y + height * 0.2, width, height * 0.6);
    if (isCut(short ?? element, ink)) return yield `words cut: ${name(element)}`;
    const cover = [...grid(ink, 5, 1)].map((point) => coverAt(short ?? element, point)).find(Boolean);
    if (cover) return yield `words covered by ${name(cover)}: ${name(element)}`;
  }
}

function* cardFaults(cards, mayScroll) {
  const overEach = (look) =>
    cards.map((card) => {
      if (mayScroll) reach(card, () => card.getBoundingClientRect());
      return [...grid(card.getBoundingClientRect(), 4, 5)].map(([x, y]) => look(x, y));
    });
  const stacks = withStyle(SOLID, () => overEach((x, y) => document.elementsFromPoint(x, y)));
  const hits = overEach((x, y) => document.elementFromPoint(x, y)?.closest("button"));
  for (const [c, card] of cards.entries()) {
    const button = card.closest("button");
    for (const [n, stack] of stacks[c].entries()) {
      if (!stack.includes(card)) continue;
      const over = stack.slice(0, stack.indexOf(card)).find((one) => !button.contains(one) && paints(one));
      const hit = hits[c][n];
      if (!over && hit !== button) yield `a visible point of ${name(button)} hits ${hit ? name(hit) : "nothing"}`;
      if (over && hit === button) yield `a tap goes through ${name(over)} to ${name(button)}`;
    }
  }
}

/** A table measures itself and then its parts, so a new size takes a few frames. */
async function settled() {
  for (let round = 0; round < 4; round++) {
    // A test may have stopped the page's clock, and with it `requestAnimationFrame`. This still waits for a frame.
    await new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(document.documentElement);
    });
    for (const one of document.getAnimations())
      if (!(one instanceof CSSAnimation && /leave|fade/.test(one.animationName)))
        if (one.effect.getComputedTiming().endTime < 2500) one.finish();
  }
}

async function layoutFaults(mayScroll) {
  await settled();
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(shows);
  const texts = [...scope.querySelectorAll("*:not(svg *, [data-up] *, option, script, style, noscript)")]
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim() && shows(node.parentElement));
  const shield = document.querySelector(".tap-shield") ?? {};
  shield.hidden = true;
  const faults = [
    ...(document.documentElement.scrollWidth > innerWidth + 1 ? ["the page scrolls sideways"] : []),
    ...all(CONTROLS).flatMap((control) => [...controlFaults(control, mayScroll)]),
    ...withStyle(SOLID, () =>
      texts.flatMap((text) => [...textFaults(text, mayScroll)]),
    ),
    ...cardFaults(all("button [data-up]"), mayScroll),
  ];
  shield.hidden = false;
  return [...new Set(faults)];
}
