/** What a table does without until its cards are dealt. It is fetched just after. */

export { Pointer } from "./coach/Pointer";
export { Log } from "./log/Log";
export { PaceDialog } from "./pace/PaceDialog";
export { Confetti } from "./result/Confetti";
export { Result } from "./result/Result";
export { ScoresDialog } from "./result/ScoresDialog";
export { RulesSheet } from "./sheet/RulesSheet";
export { TableEvidence } from "./shuffle/ShuffleDialog";
