import { useSyncExternalStore } from "react";
import { Button } from "../../ui/Button";
import { t } from "../room/text";
import { speaker } from "./speaker";

export function SoundButton() {
  const muted = useSyncExternalStore(speaker.subscribe, () => speaker.muted);

  function toggle() {
    speaker.setMuted(!muted);
    speaker.play([{ sound: "turn", at: 0 }]);
  }

  return (
    <Button
      variant="quiet"
      icon={muted ? "muted" : "sound"}
      aria-label={t("room:sound")}
      title={t("room:sound")}
      aria-pressed={!muted}
      onClick={toggle}
    />
  );
}
