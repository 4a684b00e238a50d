import { stored } from "../ui/storage";

/** The name last used in this browser. */
export const rememberedName = stored(
  "browser",
  "name",
  (value): value is string => typeof value === "string",
);
