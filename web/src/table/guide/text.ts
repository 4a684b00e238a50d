import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    guide: typeof en;
  }
}

addCatalogue("guide", { en });

export { t } from "../../text";
