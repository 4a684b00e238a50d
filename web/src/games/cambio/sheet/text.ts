import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    cambioSheet: typeof en;
  }
}

addCatalogue("cambioSheet", { en, pcm });

export { t } from "../../../locales";
