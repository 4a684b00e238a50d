import { firstText } from "../../text";

/** A level that the catalogue does not know goes by the server's name for it. */
export const levelName = (level: string) => firstText([`lobby:levels.${level}`], level);
