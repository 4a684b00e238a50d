/** What a seated player's page keeps: their rounds, and their seat. */

import { useEffect } from "react";
import { canKeep } from "../../browser/storage";
import { roundRecord } from "../../net/api";
import type { Scored } from "../../record/entries";
import { RECORDER } from "../../record/parts";
import { usePreload } from "../../ui/deferred";

/** Puts this player's finished rounds in their record, with those that ended while the page was away. */
export function useRecord(table: Scored, you: number | null): void {
  usePreload(RECORDER);
  useEffect(() => {
    if (you === null || !table.match.rounds?.length) return;
    RECORDER.load().then(
      ({ noteRounds }) => noteRounds(table, you, "server", async (id) => (await roundRecord(id)).value),
      () => {}, // the result's own note asks for it again
    );
  }, [table, you]);
}

/** With no storage the seat lives only in this page, so the browser is to ask before it goes. */
export function useAskBeforeLosingSeat(seated = true): void {
  useEffect(() => {
    if (!seated || canKeep("tab")) return;
    const ask = (event: BeforeUnloadEvent) => {
      event.preventDefault();
      event.returnValue = true; // for Chrome before 119
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [seated]);
}
