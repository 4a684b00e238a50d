import { type SyntheticEvent, useRef, useState } from "react";
import { refusalText, t } from "../../locales";
import { create } from "../../net/api";
import { go, tableUrl } from "../../net/route";
import { keepNewSeat } from "../../net/seats";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { Switch } from "../../ui/Switch";
import styles from "../Form.module.css";
import { GamePicker } from "../GamePicker";
import { NameField } from "../NameField";
import { rememberName, useName } from "../name";
import { rememberedSettings } from "../settings/remembered";

/** A whole room waits for a slow player, so a tournament begins with a turn timer. */
const TURN_SECONDS = 30;

/** Makes a tournament. An organiser who gives no name is not dealt in, and may join on its page. */
export function TournamentDialog({ first, onClose }: { first: string; onClose(): void }) {
  const [typed, setName] = useName();
  const [game, setGame] = useState(first);
  const [playing, setPlaying] = useState(true);
  const [making, setMaking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    setMaking(true);
    const named = typed.trim() !== "";
    const name = named ? typed : t("lobby:friends.organiser");
    const usual = rememberedSettings(game);
    const plan = { settings: { ...usual, turn_seconds: usual.turn_seconds || TURN_SECONDS } };
    const { value, refusal } = await create("tournaments", { name, plan, watch: !(playing && named) });
    busy.current = false;
    setMaking(false);
    setProblem(refusal ? refusalText(refusal, "lobby") : null);
    if (!value) return;
    if (named) rememberName(name);
    keepNewSeat({ ...value, name, tournament: true });
    go(tableUrl(value.code, true));
  }

  return (
    <Dialog title={t("lobby:friends.tournament")} className={styles.dialog} onClose={onClose}>
      <form className={styles.form} onSubmit={submit}>
        <NameField value={typed} onChange={setName} required={false} />
        <GamePicker value={game} onChange={setGame} />
        <Switch
          label={t("lobby:friends.playing")}
          about={t("lobby:friends.playingAbout")}
          on={playing}
          onChange={setPlaying}
        />
        <Problem text={problem} />
        <Button type="submit" variant="primary" size="large" aria-busy={making}>
          {t("lobby:friends.createTournament")}
        </Button>
      </form>
    </Dialog>
  );
}
