import { addCatalogue } from "../text";
import en from "./en";

declare module "../text" {
  interface Catalogues {
    lobby: typeof en;
  }
}

addCatalogue("lobby", { en });

export { t } from "../text";
