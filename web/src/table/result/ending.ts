import type { RoundView, Told } from "../../net/messages";
import type { Audience } from "../log/telling";

/** Why a finished round ended as it did, in a game's own words. Null where the scores say it all. */
export type Ending = (round: RoundView, audience: Audience, story: Told[]) => string | null;
