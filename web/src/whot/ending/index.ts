import type { WhotView } from "../../net/messages";
import { subject } from "../../table/log/telling";
import type { Ending } from "../../table/result/ending";
import { t } from "./text";

export const ending: Ending = (round, audience) => {
  const out = (round.view as WhotView).counts.indexOf(0);
  if (out < 0) return t("whotEnding:counted");
  const { who, name } = subject(out, audience);
  return t(`whotEnding:${who}.out`, { name });
};
