import { addCatalogue } from "../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../locales" {
  interface Catalogues {
    talk: typeof en;
  }
}

addCatalogue("talk", { en, pcm });

export { t } from "../locales";
