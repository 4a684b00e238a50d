/** The screens for gathering a table. Someone who plays a bot from the home screen needs none of them. */

export { RulesLink } from "../rules/RulesLink";
export { SharedRules } from "../rules/SharedRules";
export { Outside } from "../visit/Outside";
export { InviteDialog } from "./invite/Invitation";
export { AddressNews, NewAddress } from "./invite/Reach";
export { Lobby } from "./Lobby";
export { MoveDialog } from "./players/MoveDialog";
export { PlayersDialog } from "./players/PlayersDialog";
export { SeatDialog } from "./players/SeatDialog";
export { WatchingNote } from "./players/WatchingNote";
export { WaitingLesson } from "./Waiting";
