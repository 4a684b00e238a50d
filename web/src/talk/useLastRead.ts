import { useEffect } from "react";
import { stored } from "../ui/storage";

type Mark = [code: string, line: number];

const saved = stored(
  "tab",
  "talk-read",
  (value): value is Mark => Array.isArray(value) && typeof value[1] === "number",
);

/** The number of the last line that this tab has read. What was said before it came is not news. */
export function useLastRead(code: string | undefined, latest: number, reading: boolean): number {
  const mark = saved.read();
  const read = !reading && mark && mark[0] === code ? Math.min(mark[1], latest) : latest;
  useEffect(() => {
    if (code) saved.write([code, read]);
  }, [code, read]);
  return read;
}
