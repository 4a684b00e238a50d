import { addCatalogue } from "../text";
import en from "./en";
import pcm from "./pcm";

declare module "../text" {
  interface Catalogues {
    offline: typeof en;
  }
}

addCatalogue("offline", { en, pcm });

export { t } from "../text";
