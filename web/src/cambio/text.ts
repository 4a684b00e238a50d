import { addCatalogue } from "../text";
import en from "./en";
import pcm from "./pcm";

declare module "../text" {
  interface Catalogues {
    cambio: typeof en;
  }
}

addCatalogue("cambio", { en, pcm });

export { isolate, refusalText, t } from "../text";
