import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    whotSheet: typeof en;
  }
}

addCatalogue("whotSheet", { en });

export { t } from "../../text";
