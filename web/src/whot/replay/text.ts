import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    whotReplay: typeof en;
  }
}
addCatalogue("whotReplay", { en });

export { t } from "../../text";
