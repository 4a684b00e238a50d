import type { Sitting } from "../sitting";
import { problemText } from "./problem";
import { SettingsDialog } from "./SettingsDialog";
import { useSettings } from "./useSettings";

/** Each of the host's changes goes to the table at once, so the others see it being made. */
export function TableSettings({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const { table } = sitting;
  const { settings, change, problem: refusal } = useSettings(sitting);
  // Too few players is no fault of the settings.
  const problem = refusal ?? (table.problem?.code === "too-few-players" ? null : problemText(table));
  return <SettingsDialog settings={settings} problem={problem} onChange={change} onClose={onClose} />;
}
