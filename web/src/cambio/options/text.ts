import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    cambioOptions: typeof en;
  }
}

addCatalogue("cambioOptions", { en });
