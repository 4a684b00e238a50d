import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button";
import { changes, type GameOptions, type HouseRules, presetOf, presetRules } from "./declared";
import { OptionField } from "./OptionField";
import { Presets } from "./Presets";
import styles from "./RulesForm.module.css";
import { switchPreset } from "./switching";
import { t } from "./text";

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
