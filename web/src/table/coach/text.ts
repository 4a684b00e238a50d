import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    coach: typeof en;
  }
}

addCatalogue("coach", { en, pcm });

export { t } from "../../text";
