import { addCatalogue } from "../../text";
import en from "./en";
import pcm from "./pcm";

declare module "../../text" {
  interface Catalogues {
    room: typeof en;
  }
}

addCatalogue("room", { en, pcm });

export { t } from "../../text";
