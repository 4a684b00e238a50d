import { addCatalogue } from "../text";
import en from "./en";
import pcm from "./pcm";

declare module "../text" {
  interface Catalogues {
    talk: typeof en;
  }
}

addCatalogue("talk", { en, pcm });

export { t } from "../text";
