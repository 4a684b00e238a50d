import "./text";
import { whot } from "../../../net/games.json";
import type { GameOptions } from "../../../table/options/declared";

const options: GameOptions = { catalogue: "whotOptions", ...whot };

export default options;
