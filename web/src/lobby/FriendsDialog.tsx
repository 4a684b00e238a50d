import { type SyntheticEvent, useState } from "react";
import { games } from "../games";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { CodeForm } from "./CodeForm";
import styles from "./FriendsDialog.module.css";
import { GamePicker } from "./GamePicker";
import { NameField } from "./NameField";
import { rememberedName } from "./name";
import { Problem } from "./Problem";
import { go, tableUrl } from "./route";
import { rememberedSettings } from "./settings/remembered";
import { t } from "./text";
import { useNewTable } from "./useNewTable";

/** Make a table, or find one by its code. */
export function FriendsDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState(() => rememberedName.read() ?? "");
  const [game, setGame] = useState(Object.keys(games)[0] ?? "");
  const { make, making, problem } = useNewTable();

  async function create(event: SyntheticEvent) {
    event.preventDefault();
    if (await make({ name, settings: rememberedSettings(game) })) rememberedName.write(name.trim());
  }

  function find(code: string) {
    go(tableUrl(code), { joinAs: name.trim() });
  }

  return (
    <Dialog title={t("lobby:home.friends")} className={styles.dialog} onClose={onClose}>
      <div className={styles.ways}>
        <form className={styles.create} onSubmit={create}>
          <NameField value={name} onChange={setName} />
          <GamePicker value={game} onChange={setGame} />
          <Problem text={problem} />
          <Button type="submit" variant="primary" size="large" aria-busy={making !== null}>
            {t("lobby:friends.create")}
          </Button>
        </form>
        <CodeForm label={t("lobby:code.invited")} onCode={find} />
      </div>
    </Dialog>
  );
}
