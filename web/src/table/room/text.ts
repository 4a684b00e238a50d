import { addCatalogue } from "../../text";
import en from "./en";

declare module "../../text" {
  interface Catalogues {
    room: typeof en;
  }
}

addCatalogue("room", { en });

export { t } from "../../text";
