import { useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import type { Game } from "../game";
import styles from "./Differences.module.css";
import { Fold } from "./Fold";
import {
  applies,
  changes,
  type HouseRules,
  optionLabel,
  presetLabel,
  presetOf,
  spelledOut,
  valueLabel,
} from "./rules";

/** What a set of rules means: its preset in a line, each change to it, and how that preset differs from the first. */
export function Differences({ game, rules }: { game: Game; rules: HouseRules }) {
  const named = useLoaded(game.sheet);
  const whole = spelledOut(game, rules);
  const [preset, usual] = [presetOf(game, rules), presetOf(game, {})];
  const { name, about } = presetLabel(game, preset);
  const changed = named ? changes(game, rules) : [];
  // What has been changed again, or no longer applies, is not true of these rules.
  const inherited = (named ? changes(game, { preset }, usual) : []).filter(
    (option) => !changed.includes(option) && applies(game, rules, option),
  );

  const list = (options: string[]) => (
    <ul className={styles.list}>
      {options.map((option) => (
        <li key={option}>
          {optionLabel(game, option).name}: <b>{valueLabel(game, option, whole[option] ?? "")}</b>
        </li>
      ))}
    </ul>
  );

  return (
    <div className={styles.differences}>
      <div aria-live="polite">
        {preset !== usual && <p>{t("form:usual", { preset: name, value: about })}</p>}
        {changed.length > 0 && (
          <>
            <p className={styles.caption}>{t("form:changesTo", { preset: name })}</p>
            {list(changed)}
          </>
        )}
      </div>
      {inherited.length > 0 && (
        <Fold title={t("form:comparison", { preset: name, usual: presetLabel(game, usual).name })}>
          {list(inherited)}
        </Fold>
      )}
    </div>
  );
}
