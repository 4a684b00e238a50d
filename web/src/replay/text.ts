import { addCatalogue } from "../text";
import en from "./en";
import pcm from "./pcm";

declare module "../text" {
  interface Catalogues {
    replay: typeof en;
  }
}
addCatalogue("replay", { en, pcm });

export { t } from "../text";
