import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    cambioLog: typeof en;
  }
}

addCatalogue("cambioLog", { en });

export { t } from "../../text";
