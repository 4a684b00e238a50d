import { useSyncExternalStore } from "react";
import { t } from "../../locales";
import { Button } from "../../ui/Button";
import styles from "./SoundButton.module.css";
import { speaker } from "./speaker";

export function SoundButton() {
  const state = useSyncExternalStore(speaker.subscribe, speaker.state);
  const label = t(state === "asleep" ? "frame:soundAsleep" : "frame:sound");

  function press() {
    speaker.setMuted(state === "on");
    speaker.play([{ sound: "turn", at: 0 }]);
  }

  return (
    <Button
      variant="quiet"
      icon={state === "on" ? "sound" : "muted"}
      className={styles.button}
      aria-label={label}
      title={label}
      aria-pressed={state === "on"}
      // The touch itself wakes the sound, and its click must not then mute it.
      data-means={state}
      onClick={press}
    />
  );
}
