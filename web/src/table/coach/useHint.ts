import { useState } from "react";
import { isolate, refusalText } from "../../locales";
import type { Connection } from "../../net/connection";
import type { RoundView, TableView } from "../../net/messages";
import type { Target } from "../guide/script";
import type { GameScreen } from "../screen";
import { type Moment, sameChoice } from "./moment";
import { t } from "./text";

export interface Remark {
  headline: string;
  reason?: string;
  targets?: Target[];
}

/** Whether `you` are the only person with a seat. */
export function aloneWithBots({ seats, members }: TableView, you: number | null): boolean {
  const people = members.filter(({ id, bot }) => !bot && seats.includes(id));
  return people.length === 1 && people[0]?.id === you;
}

export type Hint = ReturnType<typeof useHint>;

/** What the coach has to say about the choice on screen. An answer about an earlier one is never shown. */
export function useHint(connection: Connection, screen: GameScreen, table: TableView, round: RoundView) {
  const { step, seat } = round;
  const [asked, setAsked] = useState<{ at: Moment; remark: Remark } | null>(null);
  // Forgotten, not just hidden: the next round's opening would look like the same choice.
  if (asked && !sameChoice(asked.at, round)) setAsked(null);

  async function consult(): Promise<Remark> {
    if (round.outcome) return { headline: t("coach:over") };
    if (!round.legal.length) return { headline: t("coach:refusals.not-your-turn") };
    const [answer, words] = await Promise.all([connection.hint?.(step), screen.coaching().catch(() => null)]);
    if (answer?.refusal) return { headline: refusalText(answer.refusal, "coach") };
    if (!answer || !words) return { headline: t("text:refusals.unreachable") };
    const { instruct, explain, targets } = words.default;
    const names = table.seats.map((id) => isolate(table.members.find((one) => one.id === id)?.name ?? ""));
    const { move } = answer.value;
    return {
      headline: instruct(move, { seat, names }),
      reason: explain(answer.value, { seat, names }),
      targets: targets(move, round),
    };
  }

  async function ask() {
    const question = { at: round, remark: { headline: t("coach:thinking") } };
    setAsked(question);
    const remark = await consult();
    setAsked((latest) => (latest === question ? { at: round, remark } : latest));
  }

  return { remark: asked?.remark ?? null, ask, dismiss: () => setAsked(null) };
}
