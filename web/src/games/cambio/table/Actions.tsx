import type { ComponentProps } from "react";
import { t } from "../../../locales";
import type { CambioView } from "../../../net/messages";
import { Button } from "../../../ui/Button";
import { useFit } from "../../../ui/useFit";
import styles from "./Actions.module.css";
import { type Box, styleOf } from "./layout";
import type { Controls, Verb } from "./useControls";

function Action({
  label,
  effect,
  ...rest
}: ComponentProps<typeof Button> & { label: string; effect?: string }) {
  const box = useFit<HTMLSpanElement>(label + effect);
  return (
    <Button className={styles.action} {...rest}>
      <span ref={box} className={styles.words}>
        <span key={label + effect}>
          {label} {effect && <small>{effect}</small>}
        </span>
      </span>
    </Button>
  );
}

interface Props {
  box: Box;
  ability: CambioView["ability"];
  /** A call changes the caller's score. */
  stakes: boolean;
  controls: Controls;
  /** Given while the player is looking at a card. */
  onPutDown?(): void;
}

/** Each move keeps its button's place all round, so a slow tap never finds another move there. */
export function Actions({ box, ability, stakes, controls, onPutDown }: Props) {
  const wired = (verb: Verb) => ({
    "data-verb": verb,
    "aria-disabled": !controls.can(verb),
    "aria-busy": controls.isSending(verb),
    onClick: () => controls.press(verb),
  });
  const effect = ability && controls.can("discard") ? t(`cambio:effects.${ability}`) : undefined;
  return (
    <div className={styles.actions} style={styleOf(box)} data-stacked={box.height >= 96} data-stakes={stakes}>
      <Action
        variant="danger"
        label={t("cambio:call")}
        effect={stakes ? t("cambio:atStake") : undefined}
        {...wired("cambio")}
      />
      {onPutDown && !controls.can("discard") ? (
        <Action
          variant="primary"
          label={t("cambio:putDown")}
          data-verb="discard"
          data-means="put-down"
          onClick={onPutDown}
        />
      ) : (
        <Action variant="primary" label={t("cambio:discard")} effect={effect} {...wired("discard")} />
      )}
      <Action label={t("cambio:skip")} {...wired("skip")} />
    </div>
  );
}
