import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    options: typeof en;
  }
}

addCatalogue("options", { en, pcm });

export { t } from "../../locales";
