import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    levels: typeof en;
  }
}

addCatalogue("levels", { en, pcm });

export { t } from "../../locales";
