import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    cambioEnding: typeof en;
  }
}

addCatalogue("cambioEnding", { en, pcm });

export { t } from "../../text";
