export interface Point {
  x: number;
  y: number;
}

/** Straying to the side costs this much more than going on, so that a row is followed to its end. */
const STRAYING = 3;
/** An arrow reaches no further to the side than this many times as far as it goes on. */
const SPREAD = 2;

/** The index of the point that an arrow leads to, or with no heading the closest. -1 if there is none. */
export function nearest(points: Point[], from: Point, heading?: Point): number {
  const costs = points.map(({ x, y }) => {
    const [dx, dy] = [x - from.x, y - from.y];
    if (!heading) return Math.hypot(dx, dy);
    const ahead = dx * heading.x + dy * heading.y;
    const aside = Math.abs(dx * heading.y - dy * heading.x);
    return ahead * SPREAD > aside ? ahead + STRAYING * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
