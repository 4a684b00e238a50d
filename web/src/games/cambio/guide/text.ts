import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    cambioGuide: typeof en;
  }
}

addCatalogue("cambioGuide", { en, pcm });
