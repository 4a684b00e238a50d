import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    options: typeof en;
  }
}

addCatalogue("options", { en, pcm });

export { t } from "../../text";
