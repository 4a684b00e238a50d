import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    whotLog: typeof en;
  }
}

addCatalogue("whotLog", { en });

export { t } from "../../text";
