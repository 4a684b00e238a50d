import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    shuffle: typeof en;
  }
}

addCatalogue("shuffle", { en, pcm });

export { t } from "../../locales";
