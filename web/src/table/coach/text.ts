import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    coach: typeof en;
  }
}

addCatalogue("coach", { en, pcm });

export { t } from "../../locales";
