import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    cambioReplay: typeof en;
  }
}
addCatalogue("cambioReplay", { en, pcm });

export { t } from "../../text";
