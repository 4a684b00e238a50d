import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    cambioCoach: typeof en;
  }
}

addCatalogue("cambioCoach", { en, pcm });

export { t } from "../../../locales";
