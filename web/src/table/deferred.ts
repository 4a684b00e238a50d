/** Stand-ins for what is in `extras.ts`. */

import { onDemand } from "../browser/onDemand";
import { deferred } from "../ui/deferred";

export const EXTRAS = onDemand(() => import("./extras"));

export const Pointer = deferred(EXTRAS, "Pointer");
export const PaceDialog = deferred(EXTRAS, "PaceDialog");
export const Log = deferred(EXTRAS, "Log");
export const ScoresDialog = deferred(EXTRAS, "ScoresDialog");
export const RulesSheet = deferred(EXTRAS, "RulesSheet");
export const TableEvidence = deferred(EXTRAS, "TableEvidence");
