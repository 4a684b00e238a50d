import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    guide: typeof en;
  }
}

addCatalogue("guide", { en, pcm });

export { t } from "../../locales";
