import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    cambioTalk: typeof en;
  }
}

addCatalogue("cambioTalk", { en, pcm });
