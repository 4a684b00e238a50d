import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    whotLog: typeof en;
  }
}

addCatalogue("whotLog", { en, pcm });

export { t } from "../../text";
