import { type ReactNode, useState } from "react";
import { useLoaded } from "../../browser/onDemand";
import { firstText, t } from "../../locales";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Game } from "../game";
import { Fold } from "./Fold";
import { KeepButton } from "./Keep";
import { OptionField } from "./OptionField";
import { RuleSets, type RuleSetsProps } from "./RuleSets";
import styles from "./RulesDialog.module.css";
import { applies, changes, type Groups, type HouseRules, presetOf, presetRules, spelledOut } from "./rules";

/** A screen with room to show every group open. */
const ROOMY = "(min-width: 700px) and (min-height: 600px)";

/** A game's groups, once they and the names of its options have come. An option in none goes under `other`. */
export function useForm(game: Game | undefined): Groups | undefined {
  const named = useLoaded(game?.sheet);
  const declared = useLoaded(game?.groups)?.default;
  if (!game || !named || (game.groups && !declared)) return undefined;
  const placed = Object.values(declared ?? {}).flat();
  const other = Object.keys(game.options).filter((option) => !placed.includes(option));
  return { ...declared, ...(other.length && { other }) };
}

interface Props extends RuleSetsProps {
  groups: Groups;
  /** Why these rules cannot be dealt, in words. The form knows no rules, so it is told. */
  problem: string | null;
  onClose(): void;
  /** The way out, for the foot, which stays in view. */
  children: ReactNode;
}

/** The form for every house rule. */
export function RulesDialog({ groups, problem, onClose, children, ...form }: Props) {
  const { game, rules, onChange } = form;
  const preset = presetOf(game, rules);
  const whole = spelledOut(game, rules);
  const changed = changes(game, rules);
  const [undone, setUndone] = useState<HouseRules | null>(null);
  const redo = !changed.length && undone?.preset === preset ? undone : null;

  function undoOrRedo() {
    if (redo) onChange(redo);
    else if (changed.length) {
      setUndone(whole);
      onChange(presetRules(game, preset));
    }
  }

  const fields = (options: string[]) => (
    <div className={styles.options}>
      {options
        .filter((option) => applies(game, rules, option))
        .map((option) => (
          <OptionField
            key={option}
            game={game}
            option={option}
            rules={whole}
            onChoose={(value) => onChange({ ...whole, [option]: value })}
          />
        ))}
    </div>
  );

  return (
    <Dialog title={t("form:title")} className={styles.dialog} onClose={onClose}>
      <RuleSets {...form} />
      {game.groups ? (
        <div className={styles.groups}>
          {Object.entries(groups).map(([group, options]) => {
            const count = options.filter((option) => changed.includes(option)).length;
            return (
              <Fold
                key={group}
                title={firstText([`${game.id}:groups.${group}`, `form:groups.${group}`], group)}
                mark={count ? t("form:changed", { count }) : undefined}
                startsOpen={count > 0 || matchMedia(ROOMY).matches}
              >
                {fields(options)}
              </Fold>
            );
          })}
        </div>
      ) : (
        fields(Object.keys(game.options))
      )}
      <KeepButton {...form} />
      <div className={styles.foot}>
        {problem && <p role="alert">{problem}</p>}
        <Button aria-disabled={!changed.length && !redo} onClick={undoOrRedo}>
          {t(redo ? "form:redo" : "form:restore")}
        </Button>
        {children}
      </div>
    </Dialog>
  );
}
