import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export function seedHash(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** Shuffle `number` of a round, top card first. It is part of the record format, so it never changes. */
export function shuffled<T>(cards: readonly T[], seed: string, number: number): T[] {
  return cards
    .map((card, position) => ({ card, key: seedHash(`${seed}:${number}:${position}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
}
