import { type ReactNode, useId, useState } from "react";
import { t } from "../../locales";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { OptionField } from "./OptionField";
import styles from "./RulesForm.module.css";
import {
  changes,
  type GameOptions,
  type HouseRules,
  presetLabel,
  presetOf,
  presetRules,
  switchPreset,
} from "./rules";

interface Props {
  game: GameOptions;
  rules: HouseRules;
  /** Why these rules cannot be dealt, in words. The form knows no rules, so it is told. */
  problem: string | null;
  /** Is given the preset's name and every option. */
  onChange(rules: HouseRules): void;
  /** Buttons for the foot, which stays in view. */
  children?: ReactNode;
}

export function RulesForm({ game, rules, problem, onChange, children }: Props) {
  const preset = presetOf(game, rules);
  const usual = presetRules(game, preset);
  const whole = { ...usual, ...rules };
  const unchanged = changes(game, rules).length === 0;
  const [undone, setUndone] = useState<HouseRules | null>(null);
  const redo = unchanged && undone?.preset === preset ? undone : null;

  function undoOrRedo() {
    if (redo) onChange(redo);
    else if (!unchanged) {
      setUndone(whole);
      onChange(usual);
    }
  }

  return (
    <div className={styles.form}>
      <Presets game={game} chosen={preset} onChoose={(name) => onChange(switchPreset(game, rules, name))} />
      <div className={styles.options}>
        {Object.keys(game.options).map((option) => (
          <OptionField
            key={option}
            game={game}
            option={option}
            rules={whole}
            onChoose={(value) => onChange({ ...whole, [option]: value })}
          />
        ))}
      </div>
      <div className={styles.foot}>
        {problem && <p role="alert">{problem}</p>}
        <Button aria-disabled={unchanged && !redo} onClick={undoOrRedo}>
          {t(redo ? "options:redo" : "options:restore")}
        </Button>
        {children}
      </div>
    </div>
  );
}

interface PresetsProps {
  game: GameOptions;
  chosen: string;
  onChoose(preset: string): void;
}

export function Presets({ game, chosen, onChoose }: PresetsProps) {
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
