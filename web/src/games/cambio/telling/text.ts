import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    cambioLog: typeof en;
  }
}

addCatalogue("cambioLog", { en, pcm });

export { t } from "../../../locales";
