import { addCatalogue } from "../text";
import en from "./en";

declare module "../text" {
  interface Catalogues {
    offline: typeof en;
  }
}

addCatalogue("offline", { en });

export { t } from "../text";
