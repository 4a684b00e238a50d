import { addCatalogue } from "../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../locales" {
  interface Catalogues {
    room: typeof en;
  }
}

addCatalogue("room", { en, pcm });

export { t } from "../../locales";
