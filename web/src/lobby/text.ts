import { addCatalogue } from "../text";
import en from "./en";
import pcm from "./pcm";

declare module "../text" {
  interface Catalogues {
    lobby: typeof en;
  }
}

addCatalogue("lobby", { en, pcm });

export { t } from "../text";
