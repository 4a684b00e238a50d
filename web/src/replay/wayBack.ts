/** A result opens its replay in a new tab, at `r/ID?table=CODE`. Closing the replay leads back to that table. */

import { go, tableUrl } from "../app/route";
import { stored } from "../ui/storage";

/** Time for the browser to close the tab, if it is going to. */
const CLOSING_MS = 300;

const origin = stored("tab", "replay-table", (value) => typeof value === "string");

/** The code comes out of the address, so that passing the replay on does not invite anyone to the table. */
export function noteTable(): void {
  const code = new URLSearchParams(location.search).get("table");
  if (!code) return;
  origin.write(code);
  history.replaceState(history.state, "", location.pathname + location.hash);
}

/** Whether there was a table to go back to. Its own tab holds the seat, so this one closes if it may. */
export function backToTable(): boolean {
  const code = origin.read();
  if (!code) return false;
  origin.clear();
  window.close();
  setTimeout(() => go(tableUrl(code)), CLOSING_MS);
  return true;
}
