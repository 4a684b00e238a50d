/** Fetches the page at `e/CODE`. Its list of files is here, where no first game has to download it. */

import { FORM_WORDS, LOBBY_WORDS } from "../../home/parts";
import { withWords } from "../../locales";
import { EXTRA_WORDS } from "../../table/deferred";

const WORDS = import.meta.glob("../../locales/*/tournament.ts", { import: "default" });

export const load = () => withWords(import("./TournamentPage"), WORDS, LOBBY_WORDS, FORM_WORDS, EXTRA_WORDS);
