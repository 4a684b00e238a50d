import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    whotCoach: typeof en;
  }
}

addCatalogue("whotCoach", { en, pcm });

export { t } from "../../text";
