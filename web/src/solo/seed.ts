import { bytesToHex } from "@noble/hashes/utils.js";

/** Unlike the rest of `crypto`, `getRandomValues` needs no secure context. */
export function newSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}
