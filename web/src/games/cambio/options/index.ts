import "./text";
import { cambio } from "../../../net/games.json";
import type { GameOptions } from "../../../table/options/declared";

const options: GameOptions = { catalogue: "cambioOptions", ...cambio };

export default options;
