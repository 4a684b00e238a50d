import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    levels: typeof en;
  }
}

addCatalogue("levels", { en, pcm });

export { t } from "../../text";
