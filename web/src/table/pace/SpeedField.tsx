import { useId } from "react";
import { t } from "../../locales";
import { Choice } from "../../ui/Choice";
import styles from "./SpeedField.module.css";
import { chosenSpeed, SPEEDS, type Speed } from "./tempo";

interface Props {
  speed?: Speed;
  /** Left out for a guest, who can only read it. */
  onChange?(speed: Speed): void;
}

export function SpeedField({ speed = "normal", onChange }: Props) {
  const id = useId();

  function choose(chosen: Speed) {
    chosenSpeed.write(chosen);
    onChange?.(chosen);
  }

  return (
    <fieldset className={styles.field} aria-describedby={id}>
      <legend>{t("pace:speed")}</legend>
      <p id={id}>{t(onChange ? "pace:about" : "pace:hostOnly")}</p>
      <div>
        {SPEEDS.map((one) => (
          <Choice
            key={one}
            group={id}
            chosen={one === speed}
            disabled={!onChange && one !== speed}
            onChoose={() => choose(one)}
          >
            {t(`pace:speeds.${one}`)}
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}
