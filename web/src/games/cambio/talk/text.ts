import { addCatalogue } from "../../../locales";
import en from "./en";
import pcm from "./pcm";

declare module "../../../locales" {
  interface Catalogues {
    cambioTalk: typeof en;
  }
}

addCatalogue("cambioTalk", { en, pcm });
