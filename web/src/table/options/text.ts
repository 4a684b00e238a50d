import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    options: typeof en;
  }
}

addCatalogue("options", { en });

export { t } from "../../text";
