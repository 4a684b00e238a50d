import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    whotOptions: typeof en;
  }
}

addCatalogue("whotOptions", { en, pcm });
