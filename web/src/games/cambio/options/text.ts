import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    cambioOptions: typeof en;
  }
}

addCatalogue("cambioOptions", { en, pcm });
