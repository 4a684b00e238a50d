import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    guide: typeof en;
  }
}

addCatalogue("guide", { en, pcm });

export { t } from "../../text";
