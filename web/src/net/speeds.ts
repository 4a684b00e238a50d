// Generated from the Python by `make types`. Do not edit.

export const TEMPO = {"relaxed": 1.5, "normal": 1, "quick": 0.5} as const;
export const FOLLOW_MS = 850 as const;
