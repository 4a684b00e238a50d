import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    whotOptions: typeof en;
  }
}

addCatalogue("whotOptions", { en });
