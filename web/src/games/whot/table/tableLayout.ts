import type { Size } from "../../../ui/useSize";

/** A phone that is `short` or `tall`, a phone on its `side`, or a `wide` screen. */
export type Arrangement = "short" | "tall" | "side" | "wide";

/** In pixels. Each becomes the CSS variable of its name. */
interface Lengths {
  /** The width of the market and the pile. */
  "card-w": number;
  /** The width of an opponent's card. */
  "small-card": number;
  avatar: number;
  "name-size": number;
  /** The width kept beside the pile for calls. */
  voice: number;
  /** The heights of the opponents' row and of the hand. The middle has what is left. */
  seats: number;
  hand: number;
  /** How much lower the opponents at the ends sit. */
  arc: number;
}

const TALL = 1.4;
/** Under the market hangs its count. */
const LABEL = 22;
/** Four rows of a finger's height, which hold 25 cards on the narrowest phone. */
const FOUR_ROWS = 204;

/** Beside a pile narrower than this, the middle of the table is `low`: it has the height of two buttons. */
const LOW_CARD = 74;

const clamp = (least: number, wanted: number, most: number) => Math.max(least, Math.min(wanted, most));

/** A zoomed page is too narrow for its height to hold a table, so it is given more, and scrolls. */
function arrange({ width, height }: Size): { arrangement: Arrangement; leastHeight: number } {
  if (width < 310) return { arrangement: "tall", leastHeight: 490 };
  if (width >= 540 && height < 440) return { arrangement: "side", leastHeight: 225 };
  if (width >= 760) return { arrangement: "wide", leastHeight: 0 };
  return { arrangement: height < 560 ? "short" : "tall", leastHeight: 380 };
}

/** The height of an opponent whose cards are held under their name. */
const stacked = (avatar: number, name: number, card: number) => avatar + name * 1.6 + card * 1.7 + 14;

const LENGTHS: Record<Arrangement, (box: Size, few: boolean) => Lengths> = {
  short({ width, height }, few) {
    const [seats, hand] = [few ? 72 : 62, clamp(170, height - 264, 220)];
    const voice = width * 0.35;
    const card = Math.min(width * 0.235, (height - seats - hand - 52 - LABEL) / TALL);
    const [avatar, small] = few ? [40, 30] : [30, 20];
    return { "card-w": card, "small-card": small, avatar, "name-size": 12, voice, seats, hand, arc: 0 };
  },
  tall({ width, height }, few) {
    const avatar = clamp(34, width * 0.09, 60);
    const name = clamp(12, width * 0.026, 17);
    const small = few ? Math.min(width * 0.1, height * 0.055) : Math.min(width * 0.072, height * 0.045);
    const [seats, hand] = [stacked(avatar, name, small), Math.max(FOUR_ROWS, height * 0.35)];
    const card = Math.min(width * 0.24, (height - seats - hand - 100 - LABEL) / TALL);
    const [voice, arc] = [width * 0.35, height * 0.015];
    return { "card-w": card, "small-card": small, avatar, "name-size": name, voice, seats, hand, arc };
  },
  side({ width, height }, few) {
    const hand = Math.max(122, height * 0.52);
    const card = Math.min(width * 0.115, (height - hand - LABEL) / TALL);
    const seats = height - hand - 50;
    const avatar = clamp(30, seats - 28, few ? 48 : width * 0.048);
    const [small, voice] = [avatar * (few ? 0.75 : 0.66), width * 0.18];
    return { "card-w": card, "small-card": small, avatar, "name-size": 12, voice, seats, hand, arc: 0 };
  },
  wide({ width, height }) {
    const avatar = clamp(34, Math.min(height * 0.08, width * 0.07), 80);
    const name = clamp(12, height * 0.019, 17);
    const small = Math.min(height * 0.075, width * 0.056);
    const [seats, hand] = [stacked(avatar, name, small), Math.min(height * 0.33, width * 0.36)];
    const card = Math.min(height * 0.175, width * 0.17, (height - seats - hand - 56 - LABEL) / TALL);
    // The ends of the row come down only where they stay clear of the calls.
    const [voice, arc] = [Math.max(130, card * 1.7), width > card * 9 ? height * 0.17 : height * 0.04];
    return { "card-w": card, "small-card": small, avatar, "name-size": name, voice, seats, hand, arc };
  },
};

/** Shares out the table's box. It depends on nothing that changes in a round, so nothing shifts. */
export function layOutTable(box: Size, opponents: number) {
  const { arrangement, leastHeight } = arrange(box);
  const room = { width: box.width, height: Math.max(box.height, leastHeight) };
  const lengths = { ...LENGTHS[arrangement](room, opponents <= 2), "least-height": leastHeight };
  const variables = Object.entries(lengths).map(([name, px]) => [`--${name}`, `${Math.round(px)}px`]);
  const low = lengths["card-w"] < LOW_CARD || arrangement === "side";
  return { arrangement, low, variables: Object.fromEntries(variables) as Record<string, string> };
}
