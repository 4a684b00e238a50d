import { Dialog } from "../../ui/Dialog";
import { Problem } from "../Problem";
import { Clocks } from "../settings/Clocks";
import { useSettings } from "../settings/useSettings";
import type { Sitting } from "../sitting";
import { t } from "../text";
import { Players } from "./Players";

interface Props {
  sitting: Sitting;
  onEdit(): void;
  onClose(): void;
}

/** The lobby's seats during a game. The clocks are here too, as the only settings that can change in a match. */
export function PlayersDialog({ sitting, onEdit, onClose }: Props) {
  const { settings, change, problem } = useSettings(sitting);
  return (
    <Dialog title={t("lobby:table.players")} onClose={onClose}>
      <Players onEdit={onEdit} sitting={sitting} />
      {sitting.table.host === sitting.you && <Clocks settings={settings} onChange={change} />}
      <Problem text={problem} />
    </Dialog>
  );
}
