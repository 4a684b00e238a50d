import { addCatalogue } from "../text";
import en from "./en";

declare module "../text" {
  interface Catalogues {
    ui: typeof en;
  }
}

addCatalogue("ui", { en });

export { t } from "../text";
