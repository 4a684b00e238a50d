import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    cambioOptions: typeof en;
  }
}

addCatalogue("cambioOptions", { en, pcm });
