import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    whotEnding: typeof en;
  }
}

addCatalogue("whotEnding", { en, pcm });

export { t } from "../../../locales";
