import { addCatalogue } from "../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../locales" {
  interface Catalogues {
    table: typeof en;
  }
}

addCatalogue("table", { en, pcm });

export { t } from "../locales";
