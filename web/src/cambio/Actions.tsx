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
  return (
    <div className={styles.actions}>
      <Button variant="danger" {...wired("cambio")}>
        {t("cambio:call")}
      </Button>
      <Button variant="primary" {...wired("discard")}>
        {t("cambio:discard")}{" "}
        {ability && controls.can("discard") && (
          <span className={styles.effect}>{t(`cambio:effects.${ability}`)}</span>
        )}
      </Button>
      <Button {...wired("skip")}>{t("cambio:skip")}</Button>
    </div>
  );
}
