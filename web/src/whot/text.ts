import { addCatalogue } from "../text";
import en from "./en";
import pcm from "./pcm";

declare module "../text" {
  interface Catalogues {
    whot: typeof en;
  }
}

addCatalogue("whot", { en, pcm });

export { t } from "../text";
