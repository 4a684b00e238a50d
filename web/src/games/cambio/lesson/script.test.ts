import { afterEach, expect, it, vi } from "vitest";
import type { CambioView, RoundView } from "../../../net/messages";
import { ScriptedTable } from "../../../table/lesson/ScriptedTable";
import script from "./script";

afterEach(() => void vi.useRealTimers());

it.each(script.frames[0]?.update.round?.legal ?? [])(
  "opens with %s, and goes on about those cards",
  async (look) => {
    vi.useFakeTimers();
    const [king = "", five = ""] = look.split(" ").slice(2);
    const table = new ScriptedTable(script);
    const seen: string[] = [];
    table.listen(({ events }) =>
      seen.push(...events.map(({ kind, source, card }) => `${kind} ${source} ${card}`)),
    );
    table.open();

    async function make(move: string) {
      while (table.progress().task !== "move" || table.progress().step.putsDown) {
        await table.send({ type: "looked" });
        table.next();
        vi.runAllTimers();
      }
      expect(await table.send({ type: "move", move, step: 0 })).toBeNull();
    }
    for (const move of [look, "0 draw", `0 replace ${king}`, `0 snap ${five}`]) await make(move);

    expect(seen).toEqual(expect.arrayContaining([`look ${king} KC`, `look ${five} 5H`, `snap ${five} 5H`]));
    const { slots } = (table.snapshot().round as RoundView).view as CambioView;
    expect(`0.${slots[0]?.indexOf(false)}`).toBe(five);
  },
);
