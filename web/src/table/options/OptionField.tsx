import { useId } from "react";
import { Choice } from "./Choice";
import { type GameOptions, type HouseRules, presetOf, type Value } from "./declared";
import { optionLabel, presetLabel, valueLabel } from "./labels";
import styles from "./OptionField.module.css";
import { t } from "./text";

interface Props {
  game: GameOptions;
  option: string;
  /** With every option spelled out. */
  rules: HouseRules;
  onChoose(value: Value): void;
}

export function OptionField({ game, option, rules, onChoose }: Props) {
  const id = useId();
  const { name, about } = optionLabel(game, option);
  const values = game.options[option] ?? [];
  const preset = presetOf(game, rules);
  const usual = game.presets[preset]?.[option];
  const changed = usual !== undefined && usual !== rules[option];
  return (
    <fieldset className={styles.field} aria-describedby={id}>
      <legend>
        {name}{" "}
        {changed && (
          <mark
            title={t("options:usual", {
              preset: presetLabel(game, preset).name,
              value: valueLabel(game, option, usual),
            })}
          >
            {t("options:differs")}
          </mark>
        )}
      </legend>
      <p id={id}>{about}</p>
      <div className={styles.values} data-many={values.length > 6}>
        {values.map((value) => (
          <Choice
            key={String(value)}
            group={id}
            chosen={value === rules[option]}
            onChoose={() => onChoose(value)}
          >
            {valueLabel(game, option, value)}
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}
