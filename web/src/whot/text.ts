import { addCatalogue } from "../text";
import en from "./en";

declare module "../text" {
  interface Catalogues {
    whot: typeof en;
  }
}

addCatalogue("whot", { en });

export { t } from "../text";
