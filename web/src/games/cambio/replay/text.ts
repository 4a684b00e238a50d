import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    cambioReplay: typeof en;
  }
}
addCatalogue("cambioReplay", { en, pcm });

export { t } from "../../../locales";
