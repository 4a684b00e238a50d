import { t } from "../locales";

/** The levels that every game has. A host may add bots of their own. */
export const LEVELS = ["easy", "medium", "hard"] as const;

export type Level = (typeof LEVELS)[number];

export const isLevel = (value: unknown): value is Level => LEVELS.some((level) => level === value);

/** A host's own bot goes by the server's name for it. */
export const levelName = (level: string) => (isLevel(level) ? t(`levels:names.${level}`) : level);
