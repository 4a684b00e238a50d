import "./text";
import type { TextKey } from "../../../locales";
import en from "./en";

/** This game's reactions. Their keys are sent and saved, so a key is never renamed. */
export default Object.keys(en).map((name) => `whotTalk:${name}` as TextKey);
