/** Stand-ins for what is in `extras.ts`. */

import { onDemand } from "../browser/onDemand";
import { withWords } from "../locales";
import { deferred } from "../ui/deferred";

export const EXTRA_WORDS = import.meta.glob("../locales/*/extras.ts", { import: "default" });
export const CAST_WORDS = import.meta.glob("../locales/*/cast.ts", { import: "default" });
export const EXTRAS = onDemand(() => withWords(import("./extras"), EXTRA_WORDS, CAST_WORDS));

export const CastDialog = deferred(EXTRAS, "CastDialog");
export const Hurry = deferred(EXTRAS, "Hurry");
export const TakeOver = deferred(EXTRAS, "TakeOver");
export const Menu = deferred(EXTRAS, "Menu");
export const LeaveDialog = deferred(EXTRAS, "LeaveDialog");
export const LinkMark = deferred(EXTRAS, "LinkMark");
export const Pointer = deferred(EXTRAS, "Pointer");
export const PaceDialog = deferred(EXTRAS, "PaceDialog");
export const Log = deferred(EXTRAS, "Log");
export const ScoresDialog = deferred(EXTRAS, "ScoresDialog");
export const RulesSheet = deferred(EXTRAS, "RulesSheet");
export const TableEvidence = deferred(EXTRAS, "TableEvidence");
