import { t } from "../locales";
import { Button } from "../ui/Button";
import styles from "./Controls.module.css";
import type { Notes } from "./Note";
import { Slider } from "./Slider";
import type { Playback } from "./usePlayback";

const SIGNS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  forward: "M9 5l7 7-7 7",
  last: "M18 6v12M6 6l7 6-7 6",
};

export function Controls({ step, last, playing, goTo, toggle, notes }: Playback & { notes: Notes }) {
  const keys = [
    { sign: "first", spent: step === 0, press: () => goTo(0) },
    { sign: "back", spent: step === 0, press: () => goTo(step - 1) },
    { sign: playing ? "pause" : "play", spent: last === 0, press: toggle },
    { sign: "forward", spent: step === last, press: () => goTo(step + 1) },
    { sign: "last", spent: step === last, press: () => goTo(last) },
  ] as const;
  return (
    <div className={styles.controls}>
      <Slider step={step} last={last} marks={[...notes.keys()]} onChange={goTo} />
      <div className={styles.keys}>
        {keys.map(({ sign, spent, press }) => (
          <Button
            key={press === toggle ? "toggle" : sign}
            variant={press === toggle ? "primary" : "secondary"}
            aria-label={t(`replay:controls.${sign}`)}
            aria-disabled={spent}
            data-repeats
            onClick={press}
          >
            <svg viewBox="0 0 24 24" fill={press === toggle ? "currentColor" : "none"} aria-hidden="true">
              <path d={SIGNS[sign]} />
            </svg>
          </Button>
        ))}
      </div>
    </div>
  );
}
