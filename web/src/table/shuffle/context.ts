import { createContext } from "react";
import type { Verdict } from "./checks";

/** The verdict on the last finished round. There is no context where the page itself deals. */
export const Shuffle = createContext<{ verdict: Verdict | null; open(): void } | null>(null);
