import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    whotSheet: typeof en;
  }
}

addCatalogue("whotSheet", { en, pcm });

export { t } from "../../text";
