import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    cambioSheet: typeof en;
  }
}

addCatalogue("cambioSheet", { en, pcm });

export { t } from "../../text";
