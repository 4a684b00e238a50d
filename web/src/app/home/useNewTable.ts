import { useRef, useState } from "react";
import { preload } from "../../browser/onDemand";
import { stored } from "../../browser/storage";
import { refusalText, t } from "../../locales";
import { createTable } from "../../net/api";
import type { NewTable, Settings } from "../../net/messages";
import { go, tableUrl } from "../../net/route";
import { keepNewSeat } from "../../net/seats";
import { isLevel } from "../../table/levels";
import { games } from "../games";
import { rememberedName } from "../name";

/** The level last chosen in this browser for a game against a bot. */
export const rememberedLevel = stored("browser", "level", isLevel);
export const chosenLevel = () => rememberedLevel.read() ?? "easy";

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
    const { value, refusal } = await createTable(table);
    if (refusal) {
      busy.current = false;
      setMaking(null);
      setProblem(refusalText(refusal, "lobby"));
      return false;
    }
    keepNewSeat({ ...value, name: table.name });
    go(tableUrl(value.code));
    return true;
  }

  function playBot(settings: Settings, level = chosenLevel()) {
    const name = rememberedName.read() || t("lobby:unnamed");
    void make({ name, settings, bots: [level], start: true });
  }

  return { make, playBot, making, problem };
}
