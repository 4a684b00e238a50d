import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    whotGuide: typeof en;
  }
}

addCatalogue("whotGuide", { en });
