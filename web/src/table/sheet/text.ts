import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    sheet: typeof en;
  }
}

addCatalogue("sheet", { en });

export { t } from "../../text";
