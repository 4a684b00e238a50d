import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    cambioEnding: typeof en;
  }
}

addCatalogue("cambioEnding", { en, pcm });

export { t } from "../../../locales";
