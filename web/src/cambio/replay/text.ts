import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    cambioReplay: typeof en;
  }
}
addCatalogue("cambioReplay", { en });

export { t } from "../../text";
