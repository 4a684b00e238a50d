import { type SyntheticEvent, useState } from "react";
import { t } from "../../locales";
import type { Settings } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import styles from "../Form.module.css";
import { GamePicker } from "../GamePicker";
import { games } from "../games";
import { NameField } from "../NameField";
import { rememberName, useName } from "../name";
import { rememberedSettings } from "../settings/remembered";
import { TournamentDialog } from "./TournamentDialog";
import { useNewTable } from "./useNewTable";

/** Makes a table: with `settings`, or else with those remembered for the game that is picked. */
export function FriendsDialog({ settings, onClose }: { settings?: Settings; onClose(): void }) {
  const [name, setName] = useName();
  const [game, setGame] = useState(Object.keys(games)[0] ?? "");
  const [many, setMany] = useState(false);
  const { make, making, problem } = useNewTable();

  async function create(event: SyntheticEvent) {
    event.preventDefault();
    if (await make({ name, settings: settings ?? rememberedSettings(game) })) rememberName(name);
  }

  if (many) return <TournamentDialog first={game} onClose={onClose} />;
  return (
    <Dialog title={t("lobby:home.friends")} className={styles.dialog} onClose={onClose}>
      <form className={styles.form} onSubmit={create}>
        <NameField value={name} onChange={setName} />
        {!settings && <GamePicker value={game} onChange={setGame} />}
        <Problem text={problem} />
        <Button type="submit" variant="primary" size="large" aria-busy={making !== null}>
          {t("lobby:friends.create")}
        </Button>
        {!settings && (
          <Button icon="trophy" onClick={() => setMany(true)}>
            {t("lobby:friends.tournament")} <small>{t("lobby:friends.many")}</small>
          </Button>
        )}
      </form>
    </Dialog>
  );
}
