import { addCatalogue } from "../text";
import en from "./en";
import pcm from "./pcm";

declare module "../text" {
  interface Catalogues {
    ui: typeof en;
  }
}

addCatalogue("ui", { en, pcm });

export { t } from "../text";
