import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    cambioLog: typeof en;
  }
}

addCatalogue("cambioLog", { en, pcm });

export { t } from "../../text";
