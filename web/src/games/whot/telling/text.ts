import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    whotLog: typeof en;
  }
}

addCatalogue("whotLog", { en, pcm });

export { t } from "../../../locales";
