import { addCatalogue } from "../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../locales" {
  interface Catalogues {
    replay: typeof en;
  }
}
addCatalogue("replay", { en, pcm });

export { t } from "../locales";
