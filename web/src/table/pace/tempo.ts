import { createContext, useContext } from "react";
import type { Settings } from "../../net/messages";
import { TEMPO } from "../../net/speeds";

export type Speed = keyof typeof TEMPO;

export const SPEEDS = Object.keys(TEMPO) as Speed[];

export const tempoOf = ({ speed = "normal" }: Pick<Settings, "speed">): number => TEMPO[speed];

export const Tempo = createContext(1);

/** What to multiply an animation's length by at this table. Looks and the rules' clocks ignore it. */
export const useTempo = () => useContext(Tempo);
