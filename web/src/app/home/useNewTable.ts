import { useRef, useState } from "react";
import { preload } from "../../browser/onDemand";
import { playWhot } from "../../home/Home";
import { loadWords, refusalText } from "../../locales";
import { create } from "../../net/api";
import type { NewTable } from "../../net/messages";
import { go, tableUrl } from "../../net/route";
import { keepNewSeat } from "../../net/seats";
import type { Choices } from "../../solo/slots";
import { EXTRA_WORDS } from "../../table/deferred";
import { yourName } from "../../table/yourName";
import { games } from "../games";

/** Makes one table at a time, and goes to it. `making` is its game while the server is being asked. */
export function useNewTable() {
  // State is a render late, and a second tap can come sooner than that.
  const busy = useRef(false);
  const [making, setMaking] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function make(table: NewTable): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    setMaking(table.settings.game);
    setProblem(null);
    preload(games[table.settings.game]?.screen);
    const { value, refusal } = await create("tables", table);
    if (refusal) {
      // With no network the words would never come, and that one refusal's are here already.
      if (refusal.code !== "unreachable") await loadWords(EXTRA_WORDS).catch(() => {});
      busy.current = false;
      setMaking(null);
      setProblem(refusalText(refusal, "lobby"));
      return false;
    }
    keepNewSeat({ ...value, name: table.name });
    go(tableUrl(value.code));
    return true;
  }

  function playBots(choices: Choices) {
    if (choices.settings.game === "whot") playWhot(choices);
    else void make({ name: yourName(), ...choices, start: true });
  }

  return { make, playBots, making, problem };
}
