/** Where a card lies: its centre in the flight layer, its width and its lean. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  degrees: number;
  faceUp: boolean;
  /** How many cards of its hand lie under it. */
  level: number;
}

const TALL = 1.4;

function boxFor(table: Element, place: string, card: string | null, nth?: number): HTMLElement | null {
  const holder = table.querySelector<HTMLElement>(`[data-place="${place}"]`);
  if (!holder) return null;
  // Of several copies, it is the last that comes and goes.
  const exact = card && [...holder.querySelectorAll<HTMLElement>(`[data-card="${card}"]`)].pop();
  if (exact) return exact.querySelector<HTMLElement>("[data-up]") ?? exact;
  const dealt = nth !== undefined && holder.querySelector<HTMLElement>(`[data-nth="${nth}"]`);
  return dealt || (holder.querySelector<HTMLElement>("[data-anchor]") ?? holder);
}

function levelOf(box: HTMLElement): number {
  const card = box.closest("[data-card]");
  return card?.parentElement ? [...card.parentElement.children].indexOf(card) : 0;
}

function poseOf(box: HTMLElement, layer: HTMLElement): Pose {
  let turned = new DOMMatrix();
  for (let at: Element | null = box; at && at !== layer.parentElement; at = at.parentElement) {
    turned = new DOMMatrix(getComputedStyle(at).transform).multiply(turned);
  }
  const frame = layer.getBoundingClientRect();
  const { left, top, width, height } = box.getBoundingClientRect();
  // The whole table is scaled down beside the result.
  const zoom = frame.width / layer.offsetWidth || 1;
  return {
    x: (left + width / 2 - frame.left) / zoom,
    y: (top + height / 2 - frame.top) / zoom,
    // Read from the upright axis, which a card that is turning over leaves alone.
    width: Math.min(box.offsetWidth, box.offsetHeight / TALL) * Math.hypot(turned.c, turned.d),
    degrees: (Math.atan2(-turned.c, turned.d) * 180) / Math.PI,
    faceUp: box.matches('[data-up="true"]') || box.querySelector('[data-up="true"]') !== null,
    level: levelOf(box),
  };
}

/** Measures places as they are now, each box once. It only reads the page. */
export function surveyor(
  layer: HTMLElement,
): (place: string, card: string | null, nth?: number) => Pose | null {
  const known = new Map<HTMLElement, Pose>();
  return (place, card, nth) => {
    const box = layer.parentElement && boxFor(layer.parentElement, place, card, nth);
    if (!box) return null;
    const pose = known.get(box) ?? poseOf(box, layer);
    known.set(box, pose);
    return pose;
  };
}
