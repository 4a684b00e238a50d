import type { TableView } from "../../net/messages";
import { refusalText } from "../../text";

/** Why the next round cannot be dealt. */
export function problemText({ problem }: TableView): string | null {
  return problem && refusalText(problem, "lobby");
}
