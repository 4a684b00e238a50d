import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    log: typeof en;
  }
}

addCatalogue("log", { en });

export { t } from "../../text";
