import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    whotReplay: typeof en;
  }
}
addCatalogue("whotReplay", { en, pcm });

export { t } from "../../text";
