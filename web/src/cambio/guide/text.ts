import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    cambioGuide: typeof en;
  }
}

addCatalogue("cambioGuide", { en, pcm });
