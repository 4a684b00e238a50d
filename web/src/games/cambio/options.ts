import type { Groups } from "../../table/options/rules";

/** Every option always applies: whatever the others say, a black king still looks and swaps. */
export default {
  values: ["jokers", "faces", "red_king", "black_king"],
  turn: ["opening", "take_must_replace"],
  abilities: ["abilities", "king_ability", "swaps"],
  snaps: ["snaps", "snap_seconds", "miss_penalty", "show_miss"],
  ending: ["caller_locked", "ties", "call_stakes"],
} satisfies Groups;
