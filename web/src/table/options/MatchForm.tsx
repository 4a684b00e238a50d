import { useId } from "react";
import { t } from "../../locales";
import type { Settings } from "../../net/messages";
import { Choice } from "../../ui/Choice";
import styles from "./MatchForm.module.css";
import { MATCH_KINDS, matchOf, matchTerms, TARGETS, withKind } from "./matches";

interface Props<S> {
  settings: S;
  /** Is given the whole settings. */
  onChange(settings: S): void;
}

export function MatchForm<S extends Settings>({ settings, onChange }: Props<S>) {
  const id = useId();
  const { kind } = matchOf(settings);
  return (
    <div className={styles.form}>
      <fieldset className={styles.kinds} aria-label={t("form:match.title")} aria-describedby={id}>
        {MATCH_KINDS.map((one) => (
          <Choice
            key={one}
            group={id}
            chosen={one === kind}
            onChoose={() => onChange(withKind(settings, one))}
          >
            <b>{t(`form:match.${one}.name`)}</b> <small>{t(`form:match.${one}.about`)}</small>
          </Choice>
        ))}
      </fieldset>
      <Targets settings={settings} onChange={onChange} />
      <p id={id}>{matchTerms(settings)}</p>
    </div>
  );
}

/** The wins to reach, or the points limit. The other kinds of match have neither. */
export function Targets<S extends Settings>({ settings, onChange }: Props<S>) {
  const id = useId();
  const { kind, target } = matchOf(settings);
  if (kind !== "wins" && kind !== "points") return null;
  return (
    <fieldset className={styles.targets}>
      <legend>{t(`options:match.${kind}.target`)}</legend>
      {[...new Set([...TARGETS[kind].offered, target])]
        .sort((a, b) => a - b)
        .map((value) => (
          <Choice
            key={value}
            group={id}
            chosen={value === target}
            onChoose={() => onChange({ ...settings, target: value })}
          >
            {value}
          </Choice>
        ))}
    </fieldset>
  );
}
