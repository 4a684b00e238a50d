import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    whotCoach: typeof en;
  }
}

addCatalogue("whotCoach", { en, pcm });

export { t } from "../../../locales";
