import { useId } from "react";
import { t } from "../../locales";
import { Choice } from "../../ui/Choice";
import styles from "./OptionField.module.css";
import {
  type GameOptions,
  type HouseRules,
  optionLabel,
  presetLabel,
  presetOf,
  type Value,
  valueLabel,
} from "./rules";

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
            title={t("form:usual", {
              preset: presetLabel(game, preset).name,
              value: valueLabel(game, option, usual),
            })}
          >
            {t("form:differs")}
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
