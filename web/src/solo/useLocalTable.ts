import { useEffect, useState } from "react";
import { t } from "../locales";
import { LocalConnection } from "./connection";
import { atChosenSpeed, clock, forgetTable, loadTable, saveTable, watchTable } from "./saves";
import type { Setup } from "./setup";
import { newSeed, newTable, type Table } from "./table";

let visits = 0;

/** `key` tells one connection from the next, so that no screen carries its state over. */
function visit(table: Table | null, fresh = false) {
  if (!table) return null;
  const connection = new LocalConnection(table, {
    yourName: t("solo:you"),
    fresh,
    save: saveTable,
    clock,
  });
  return { key: ++visits, connection, setup: table.setup };
}

/** The table in play, if there is one. It runs only while this tab can be seen. */
export function useLocalTable() {
  const [playing, setPlaying] = useState(() => visit(loadTable()));
  const connection = playing?.connection;

  // An old tab follows a newer one, or its next move would write over the scores.
  useEffect(() => watchTable(() => setPlaying(visit(loadTable()))), []);

  useEffect(() => {
    if (!connection) return;
    const follow = () => (document.hidden ? connection.pause() : connection.resume());
    follow();
    // Safari can reload a page without saying that it is hidden.
    const pause = () => connection.pause();
    document.addEventListener("visibilitychange", follow);
    addEventListener("pageshow", follow);
    addEventListener("pagehide", pause);
    return () => {
      removeEventListener("pageshow", follow);
      removeEventListener("pagehide", pause);
      document.removeEventListener("visibilitychange", follow);
      connection.pause();
    };
  }, [connection]);

  return {
    playing,
    sit(setup: Setup) {
      const table = newTable(atChosenSpeed(setup), newSeed(), newSeed());
      saveTable(table);
      setPlaying(visit(table, true));
    },
    leave() {
      connection?.pause();
      forgetTable();
      setPlaying(null);
    },
  };
}
