import { addCatalogue } from "../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../locales" {
  interface Catalogues {
    lobby: typeof en;
  }
}

addCatalogue("lobby", { en, pcm });

export { t } from "../locales";
