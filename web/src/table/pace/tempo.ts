import { createContext, useContext } from "react";
import { stored } from "../../browser/storage";
import type { Settings } from "../../net/messages";
import { TEMPO } from "../../net/speeds";

export type Speed = keyof typeof TEMPO;

export const SPEEDS = Object.keys(TEMPO) as Speed[];

export const isSpeed = (value: unknown): value is Speed => SPEEDS.includes(value as Speed);

/** The last that was chosen in this browser. It suits the people who play here, whatever the game. */
export const chosenSpeed = stored("browser", "speed", isSpeed);

export const tempoOf = ({ speed = "normal" }: Pick<Settings, "speed">): number => TEMPO[speed];

export const Tempo = createContext(1);

/** What to multiply an animation's length by at this table. Looks and the rules' clocks ignore it. */
export const useTempo = () => useContext(Tempo);
