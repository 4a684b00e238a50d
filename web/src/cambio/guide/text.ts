import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    cambioGuide: typeof en;
  }
}

addCatalogue("cambioGuide", { en });
