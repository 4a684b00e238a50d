import { useId, useState } from "react";
import { isolate, t } from "../../locales";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { PENCIL } from "../../ui/lobbyIcons";
import { playAlike } from "./compare";
import { KeepDialog, type KeepProps } from "./Keep";
import { type RuleSet, useKeptSets } from "./kept";
import styles from "./RuleSets.module.css";
import {
  changes,
  type HouseRules,
  presetLabel,
  presetOf,
  presetRules,
  rulesSummary,
  spelledOut,
} from "./rules";
import { asLeft, putAside } from "./shelf";

export interface RuleSetsProps extends KeepProps {
  /** Is given the preset's name and every option. */
  onChange(rules: HouseRules): void;
}

/** The presets, and then the sets that this browser keeps. */
export function RuleSets({ game, rules, Link, onChange }: RuleSetsProps) {
  const group = useId();
  const kept = useKeptSets(game);
  // Two sets may hold the same rules, and a set may be just a preset.
  const [tapped, setTapped] = useState<string | null>(null);
  const [managed, setManaged] = useState<RuleSet | null>(null);

  function keptLike(wanted: HouseRules, name: string | null = null): RuleSet | undefined {
    const alike = kept.filter((set) => playAlike(game, set.rules, wanted));
    return alike.find((set) => set.name === name) ?? (changes(game, wanted).length ? alike[0] : undefined);
  }
  const chosen = keptLike(rules, tapped);

  function choose(next: HouseRules, name: string | null) {
    if (!chosen) putAside(game, rules);
    setTapped(name);
    onChange(next);
  }

  function choosePreset(preset: string) {
    const left = asLeft(game, preset);
    // Changes that have been kept since have a choice of their own.
    choose(keptLike(left) ? presetRules(game, preset) : left, null);
  }

  return (
    <>
      <fieldset className={styles.sets} aria-label={t("form:presets")}>
        {Object.keys(game.presets).map((preset) => {
          const { name, about } = presetLabel(game, preset);
          return (
            <div key={preset}>
              <Choice
                group={group}
                chosen={!chosen && preset === presetOf(game, rules)}
                onChoose={() => choosePreset(preset)}
              >
                <b>{name}</b> <small>{about}</small>
              </Choice>
            </div>
          );
        })}
        {kept.map((set) => (
          <div key={set.name}>
            <Choice
              group={group}
              chosen={set === chosen}
              onChoose={() => choose(spelledOut(game, set.rules), set.name)}
            >
              <b>
                <bdi translate="no">{set.name}</bdi>
              </b>{" "}
              <small>{rulesSummary(game, set.rules)}</small>
            </Choice>
            <Button
              variant="quiet"
              icon={PENCIL}
              aria-label={t("form:keep.edit", { name: isolate(set.name) })}
              aria-haspopup="dialog"
              onClick={() => setManaged(set)}
            />
          </div>
        ))}
      </fieldset>
      {managed && <KeepDialog game={game} {...managed} Link={Link} onClose={() => setManaged(null)} />}
    </>
  );
}
