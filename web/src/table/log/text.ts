import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    log: typeof en;
  }
}

addCatalogue("log", { en, pcm });

export { t } from "../../locales";
