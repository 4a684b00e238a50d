import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    whotReplay: typeof en;
  }
}
addCatalogue("whotReplay", { en, pcm });

export { t } from "../../../locales";
