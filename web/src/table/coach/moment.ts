import type { RoundView } from "../../net/messages";

export type Moment = Pick<RoundView, "step" | "legal" | "waiting">;

/**
 * Whether you still face the same choice. Where several seats move at once, as in Cambio's opening, the
 * others may finish without changing it.
 */
export function sameChoice(before: Moment, now: Moment): boolean {
  if (now.step === before.step) return true;
  return now.waiting.length < before.waiting.length && now.legal.join() === before.legal.join();
}
