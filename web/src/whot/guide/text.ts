import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    whotGuide: typeof en;
  }
}

addCatalogue("whotGuide", { en, pcm });
