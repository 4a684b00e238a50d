import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    whotSheet: typeof en;
  }
}

addCatalogue("whotSheet", { en, pcm });

export { t } from "../../../locales";
