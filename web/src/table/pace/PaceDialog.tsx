import { useState } from "react";
import { t } from "../../locales";
import type { Connection } from "../../net/connection";
import type { TableView } from "../../net/messages";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { Switch } from "../../ui/Switch";
import { aloneWithBots } from "../coach/useHint";
import { useCommand } from "../useCommand";
import { SpeedField } from "./SpeedField";
import styles from "./SpeedField.module.css";
import type { Speed } from "./tempo";
import type { AutoDraw } from "./useAutoDraw";

interface Props {
  connection: Connection;
  table: TableView;
  you: number | null;
  /** Given in a game that has forced draws. */
  autoDraw?: AutoDraw;
  onClose(): void;
}

/** The table's speed, which is the host's to set, and each player's own choice of automatic draws. */
export function PaceDialog({ connection, table, you, autoDraw, onClose }: Props) {
  const { send, problem } = useCommand(connection, "frame");
  const hosting = table.host === you;
  const [unanswered, setUnanswered] = useState<Speed>();

  async function change(speed: Speed) {
    setUnanswered(speed);
    await send({ type: "configure", settings: { ...table.settings, speed } });
    setUnanswered((latest) => (latest === speed ? undefined : latest));
  }

  return (
    <Dialog title={t("pace:title")} onClose={onClose}>
      <SpeedField speed={unanswered ?? table.settings.speed} onChange={hosting ? change : undefined} />
      {autoDraw && (
        <Switch
          label={t("pace:autoDraw")}
          about={t("pace:autoDrawAbout")}
          on={autoDraw.on}
          onChange={autoDraw.onChange}
        />
      )}
      {hosting && !aloneWithBots(table, you) && <p className={styles.clocks}>{t("pace:clocks")}</p>}
      <Problem text={problem} />
    </Dialog>
  );
}
