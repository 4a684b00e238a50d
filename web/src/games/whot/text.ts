import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    whot: typeof en;
  }
}

addCatalogue("whot", { en, pcm });

export { t } from "../../locales";
