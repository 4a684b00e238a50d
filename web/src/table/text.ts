import { addCatalogue } from "../text";
import en from "./en";

declare module "../text" {
  interface Catalogues {
    table: typeof en;
  }
}

addCatalogue("table", { en });

export { t } from "../text";
