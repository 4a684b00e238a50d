import type { CambioView } from "../net/messages";
import { Button } from "../ui/Button";
import styles from "./Actions.module.css";
import { t } from "./text";
import type { Controls, Verb } from "./useControls";

/** Each button keeps its place all round, so a slow tap never finds another there. */
export function Actions({ ability, controls }: { ability: CambioView["ability"]; controls: Controls }) {
  const wired = (verb: Verb) => ({
    className: styles.action,
    "data-verb": verb,
    "aria-disabled": !controls.can(verb),
    onClick: () => controls.press(verb),
  });
  const effect = ability && controls.can("discard") && t(`cambio:effects.${ability}`);
  return (
    <div className={styles.actions}>
      <Button variant="danger" {...wired("cambio")}>
        {t("cambio:call")}
      </Button>
      <Button variant="primary" {...wired("discard")}>
        <span className={styles.label} data-raised={Boolean(effect)}>
          {t("cambio:discard")}
        </span>{" "}
        {effect && <span className={styles.effect}>{effect}</span>}
      </Button>
      <Button {...wired("skip")}>{t("cambio:skip")}</Button>
    </div>
  );
}
