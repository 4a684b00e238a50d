import { addCatalogue } from "../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../locales" {
  interface Catalogues {
    offline: typeof en;
  }
}

addCatalogue("offline", { en, pcm });

export { t } from "../locales";
