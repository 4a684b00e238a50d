/** The record file that this tab has open. The address says that there is one, and a reload finds it here. */

import { stored } from "../browser/storage";
import { FROM_FILE, readdress, replayUrl } from "../net/route";
import { LARGEST_FILE } from "./source";

const MARK = "?file";

/** One character for each byte, since a record may be in any encoding. */
type Kept = [name: string, bytes: string];

const saved = stored(
  "tab",
  "replay-file",
  (value): value is Kept =>
    Array.isArray(value) && value.length === 2 && value.every((part) => typeof part === "string"),
);
let held: File | null = null;

export function keptFile(): File | null {
  if (location.search !== MARK) return null;
  const kept = saved.read();
  held ??= kept && new File([Uint8Array.from(kept[1], (byte) => byte.charCodeAt(0))], kept[0]);
  return held;
}

/** With null, the address goes back to asking for a file. */
export function keepFile(file: File | null): void {
  held = file;
  saved.clear();
  readdress(replayUrl(FROM_FILE) + (file ? MARK : ""));
  if (!file || file.size > LARGEST_FILE) return;
  file.arrayBuffer().then(
    (buffer) => {
      const bytes = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join("");
      if (held === file) saved.write([file.name, bytes]);
    },
    // Loading it fails too, and says why.
    () => {},
  );
}
