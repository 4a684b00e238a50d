import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    sheet: typeof en;
  }
}

addCatalogue("sheet", { en, pcm });

export { t } from "../../locales";
