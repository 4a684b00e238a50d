import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    log: typeof en;
  }
}

addCatalogue("log", { en, pcm });

export { t } from "../../text";
