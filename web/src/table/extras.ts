/** What a table does without until its cards are dealt. It is fetched just after. */

export { Attention } from "./attention/Attention";
export { CastDialog } from "./cast/CastDialog";
export { Quips } from "./cast/Quips";
export { Pointer } from "./coach/Pointer";
export { Hurry, TakeOver } from "./frame/Hurry";
export { LeaveDialog } from "./frame/LeaveDialog";
export { Menu } from "./frame/Menu";
export { Paused } from "./frame/Paused";
export { LinkMark } from "./LinkMark";
export { comingsAndGoings } from "./log/comings";
export { Log } from "./log/Log";
export { PaceDialog } from "./pace/PaceDialog";
export { Confetti } from "./result/Confetti";
export { Result } from "./result/Result";
export { ScoresDialog } from "./result/ScoresDialog";
export { RulesSheet } from "./sheet/RulesSheet";
export { TableEvidence } from "./shuffle/ShuffleDialog";
