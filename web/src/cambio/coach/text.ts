import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    cambioCoach: typeof en;
  }
}

addCatalogue("cambioCoach", { en, pcm });

export { t } from "../../text";
