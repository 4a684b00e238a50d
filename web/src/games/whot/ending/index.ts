import type { WhotView } from "../../../net/messages";
import type { Ending } from "../../../table/result/ending";
import { t } from "./text";

/** Someone who has gone out needs no explaining. */
export const ending: Ending = ({ view }) =>
  (view as WhotView).counts.includes(0) ? null : t("whotEnding:counted");
