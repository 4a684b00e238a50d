import { addCatalogue } from "../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../locales" {
  interface Catalogues {
    ui: typeof en;
  }
}

addCatalogue("ui", { en, pcm });

export { t } from "../locales";
