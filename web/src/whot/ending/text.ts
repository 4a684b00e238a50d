import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    whotEnding: typeof en;
  }
}

addCatalogue("whotEnding", { en, pcm });

export { t } from "../../text";
