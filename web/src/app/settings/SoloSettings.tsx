import { useState } from "react";
import type { Settings } from "../../net/messages";
import { rememberedSettings, rememberSettings } from "./remembered";
import { SettingsDialog } from "./SettingsDialog";

/** The settings under which the home screen starts `game`. They are those that this browser last hosted with. */
export function SoloSettings({ game, onClose }: { game: string; onClose(): void }) {
  const [settings, setSettings] = useState(() => rememberedSettings(game));

  function change(chosen: Settings) {
    rememberSettings(chosen);
    setSettings(chosen);
  }

  return <SettingsDialog solo settings={settings} problem={null} onChange={change} onClose={onClose} />;
}
