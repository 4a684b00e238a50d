import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    sheet: typeof en;
  }
}

addCatalogue("sheet", { en, pcm });

export { t } from "../../text";
