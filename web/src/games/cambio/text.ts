import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    cambio: typeof en;
  }
}

addCatalogue("cambio", { en, pcm });

export { isolate, refusalText, t } from "../../locales";
