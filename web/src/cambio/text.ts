import { addCatalogue } from "../text";
import en from "./en";

declare module "../text" {
  interface Catalogues {
    cambio: typeof en;
  }
}

addCatalogue("cambio", { en });

export { isolate, refusalText, t } from "../text";
