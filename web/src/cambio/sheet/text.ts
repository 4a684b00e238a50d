import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    cambioSheet: typeof en;
  }
}

addCatalogue("cambioSheet", { en });

export { t } from "../../text";
