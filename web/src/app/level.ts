import { isLevel } from "../table/levels/levels";
import { stored } from "../ui/storage";

/** The level last chosen in this browser for a game against a bot. */
export const rememberedLevel = stored("browser", "level", isLevel);
