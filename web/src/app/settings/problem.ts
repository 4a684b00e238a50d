import { refusalText } from "../../locales";
import type { TableView } from "../../net/messages";

/** Why the next round cannot be dealt. */
export function problemText({ problem }: TableView): string | null {
  return problem && refusalText(problem, "lobby");
}
