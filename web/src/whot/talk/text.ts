import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    whotTalk: typeof en;
  }
}

addCatalogue("whotTalk", { en, pcm });
