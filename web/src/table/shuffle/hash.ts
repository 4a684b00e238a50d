/** Loaded when first needed. `crypto.subtle` would need https. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export const hashOf = (seed: string) => bytesToHex(sha256(utf8ToBytes(seed)));
