/** Where a card lies: its centre in the flight layer, its width and its lean. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  degrees: number;
  faceUp: boolean;
}

const TALL = 1.4;

function boxFor(table: Element, place: string, card: string | null): HTMLElement | null {
  const holder = table.querySelector<HTMLElement>(`[data-place="${place}"]`);
  if (!holder) return null;
  // Of several copies, it is the last that comes and goes.
  const exact = card && [...holder.querySelectorAll<HTMLElement>(`[data-card="${card}"]`)].pop();
  if (exact) return exact.querySelector<HTMLElement>("[data-up]") ?? exact;
  return holder.querySelector<HTMLElement>("[data-anchor]") ?? holder;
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
  };
}

/** Measures places as they are now, each box once. It only reads the page. */
export function surveyor(layer: HTMLElement): (place: string, card: string | null) => Pose | null {
  const known = new Map<HTMLElement, Pose>();
  return (place, card) => {
    const box = layer.parentElement && boxFor(layer.parentElement, place, card);
    if (!box) return null;
    const pose = known.get(box) ?? poseOf(box, layer);
    known.set(box, pose);
    return pose;
  };
}
