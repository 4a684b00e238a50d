import { addCatalogue } from "../text";
import en from "./en";
import pcm from "./pcm";

declare module "../text" {
  interface Catalogues {
    table: typeof en;
  }
}

addCatalogue("table", { en, pcm });

export { t } from "../text";
