import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    whotGuide: typeof en;
  }
}

addCatalogue("whotGuide", { en, pcm });
