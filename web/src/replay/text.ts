import { addCatalogue } from "../text";
import en from "./en";

declare module "../text" {
  interface Catalogues {
    replay: typeof en;
  }
}
addCatalogue("replay", { en });

export { t } from "../text";
