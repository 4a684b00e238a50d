import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    whotOptions: typeof en;
  }
}

addCatalogue("whotOptions", { en, pcm });
