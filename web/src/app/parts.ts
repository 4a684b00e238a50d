/** The parts of the page that are fetched when they are needed. Each game declares its own. */

import { onDemand } from "../browser/onDemand";
import { FORM_WORDS, LOBBY_WORDS, REPLAY_WORDS } from "../home/parts";
import { withWords } from "../locales";
import { EXTRA_WORDS } from "../table/deferred";
import { deferred } from "../ui/deferred";

export const LOBBY = onDemand(() => withWords(import("./lobby"), LOBBY_WORDS, FORM_WORDS, EXTRA_WORDS));
export const InviteDialog = deferred(LOBBY, "InviteDialog");
export const MoveDialog = deferred(LOBBY, "MoveDialog");
export const PlayersDialog = deferred(LOBBY, "PlayersDialog");
export const SeatDialog = deferred(LOBBY, "SeatDialog");
export const RulesLink = deferred(LOBBY, "RulesLink");
export const WaitingLesson = deferred(LOBBY, "WaitingLesson");
export const WatchingNote = deferred(LOBBY, "WatchingNote");

export const OPEN_TABLES = onDemand(() => import("./home/OpenTables"));

const HOME_DIALOGS = onDemand(() => withWords(import("./home/dialogs"), LOBBY_WORDS, EXTRA_WORDS));
export const FriendsDialog = deferred(HOME_DIALOGS, "FriendsDialog");
export const JoinDialog = deferred(HOME_DIALOGS, "JoinDialog");
export const JoinForm = deferred(HOME_DIALOGS, "JoinForm");

export const REPLAYS = onDemand(() =>
  withWords(import("../replay/ReplayPage"), LOBBY_WORDS, REPLAY_WORDS, EXTRA_WORDS),
);
