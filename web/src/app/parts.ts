/** The parts of the page that are fetched when they are needed. Each game declares its own. */

import { onDemand } from "../browser/onDemand";
import { withWords } from "../locales";
import { EXTRA_WORDS } from "../table/deferred";
import { deferred } from "../ui/deferred";

const LOBBY_WORDS = import.meta.glob("../locales/*/lobby.ts", { import: "default" });
const FORM_WORDS = import.meta.glob("../locales/*/form.ts", { import: "default" });
const REPLAY_WORDS = import.meta.glob("../locales/*/replay.ts", { import: "default" });

export const LOBBY = onDemand(() => withWords(import("./lobby"), LOBBY_WORDS, FORM_WORDS, EXTRA_WORDS));
export const InviteDialog = deferred(LOBBY, "InviteDialog");
export const MoveDialog = deferred(LOBBY, "MoveDialog");
export const PlayersDialog = deferred(LOBBY, "PlayersDialog");
export const SeatDialog = deferred(LOBBY, "SeatDialog");
export const SoloSettings = deferred(LOBBY, "SoloSettings");
export const WatchingNote = deferred(LOBBY, "WatchingNote");

const HOME_DIALOGS = onDemand(() => withWords(import("./home/dialogs"), LOBBY_WORDS));
export const FriendsDialog = deferred(HOME_DIALOGS, "FriendsDialog");
export const JoinDialog = deferred(HOME_DIALOGS, "JoinDialog");
export const JoinForm = deferred(HOME_DIALOGS, "JoinForm");

export const LESSON = onDemand(() => withWords(import("../table/lesson/Lesson"), EXTRA_WORDS));

export const REPLAYS = onDemand(() =>
  withWords(import("../replay/ReplayPage"), LOBBY_WORDS, REPLAY_WORDS, EXTRA_WORDS),
);
