import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    whotTalk: typeof en;
  }
}

addCatalogue("whotTalk", { en, pcm });
