import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    shuffle: typeof en;
  }
}

addCatalogue("shuffle", { en, pcm });

export { t } from "../../text";
