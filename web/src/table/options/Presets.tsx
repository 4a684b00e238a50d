import { useId } from "react";
import { Choice } from "./Choice";
import type { GameOptions } from "./declared";
import { presetLabel } from "./labels";
import styles from "./Presets.module.css";
import { t } from "./text";

interface Props {
  game: GameOptions;
  chosen: string;
  onChoose(preset: string): void;
}

export function Presets({ game, chosen, onChoose }: Props) {
  const group = useId();
  return (
    <fieldset className={styles.presets} aria-label={t("options:presets")}>
      {Object.keys(game.presets).map((preset) => {
        const { name, about } = presetLabel(game, preset);
        return (
          <Choice key={preset} group={group} chosen={preset === chosen} onChoose={() => onChoose(preset)}>
            <b>{name}</b> <small>{about}</small>
          </Choice>
        );
      })}
    </fieldset>
  );
}
