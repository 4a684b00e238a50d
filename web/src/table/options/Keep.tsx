import { type ComponentType, type SyntheticEvent, useId, useState } from "react";
import { canKeep } from "../../browser/storage";
import { isolate, t } from "../../locales";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { SHARE } from "../../ui/lobbyIcons";
import { TextField } from "../../ui/TextField";
import { playAlike } from "./compare";
import styles from "./Keep.module.css";
import { forget, keep, keptAs, LONGEST_NAME, MOST_SETS, type RuleSet, tidyName, useKeptSets } from "./kept";
import { type GameOptions, type HouseRules, rulesSummary } from "./rules";

export interface KeepProps {
  game: GameOptions;
  rules: HouseRules;
  /** Offers a link to a set, where other devices could open one. */
  Link?: ComponentType<RuleSet & { game: GameOptions }>;
}

/** Opens the dialog for the rules in hand, under `name` or the name that they are kept by. */
export function KeepButton({ name, ...props }: KeepProps & { name?: string }) {
  const [open, setOpen] = useState(false);
  const { game, rules } = props;
  const known = useKeptSets(game).find((set) => playAlike(game, set.rules, rules));
  return (
    <>
      <Button icon={props.Link ? SHARE : "plus"} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t(props.Link ? "form:keep.openToShare" : "form:keep.open")}
      </Button>
      {open && <KeepDialog {...props} name={name || known?.name} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Names a set of rules, and keeps, shares or deletes it. */
export function KeepDialog(props: KeepProps & { name?: string; onClose(): void }) {
  const { game, rules, Link, onClose } = props;
  const id = useId();
  const [typed, setTyped] = useState(props.name ?? "");
  const [refusal, setRefusal] = useState<"unnamed" | "full" | null>(null);
  const [asking, setAsking] = useState<"replace" | "delete" | null>(null);
  useKeptSets(game);
  const name = tidyName(typed);
  const namesake = keptAs(game, name);
  const isKept = namesake !== undefined && playAlike(game, namesake.rules, rules);
  const news = refusal ?? (!isKept ? "limits" : canKeep("browser") ? "kept" : "unsaved");

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!name) setRefusal("unnamed");
    else if (namesake && !isKept) setAsking("replace");
    else setRefusal(keep(game, { name, rules }) ? null : "full");
  }

  function confirm() {
    if (asking === "replace") keep(game, { name, rules });
    else forget(game, name);
    setAsking(null);
  }

  return (
    <Dialog title={t("form:keep.title")} className={Link && styles.sharing} onClose={onClose}>
      <p className={styles.rules}>{rulesSummary(game, rules)}</p>
      <div className={styles.parts}>
        <form className={styles.form} onSubmit={submit}>
          <TextField
            label={t("form:keep.name")}
            placeholder={t("form:keep.placeholder")}
            value={typed}
            onChange={(text) => {
              setTyped(text);
              setRefusal(null);
            }}
            maxLength={LONGEST_NAME}
            autoComplete="off"
            enterKeyHint="done"
            dir="auto"
            aria-describedby={id}
            aria-invalid={refusal !== null}
            data-autofocus={props.name ? undefined : true}
          />
          <p id={id} role="status" className={styles.news} data-news={news}>
            {t(`form:keep.${news}`, { letters: LONGEST_NAME, sets: MOST_SETS })}
          </p>
          <div className={styles.buttons}>
            <Button aria-disabled={!isKept} onClick={() => isKept && setAsking("delete")}>
              {t("form:keep.delete")}
            </Button>
            <Button type="submit" variant="primary" icon="check" aria-disabled={isKept}>
              {t("form:keep.keep")}
            </Button>
          </div>
        </form>
        {Link && <Link game={game} name={name} rules={rules} />}
      </div>
      {asking && namesake && (
        <Confirm
          title={t(`form:keep.${asking}Title`, { name: isolate(namesake.name) })}
          warning={t(`form:keep.${asking}Warning`, { rules: rulesSummary(game, namesake.rules) })}
          cancel={t("form:keep.cancel")}
          action={t(`form:keep.${asking}`)}
          onConfirm={confirm}
          onClose={() => setAsking(null)}
        />
      )}
    </Dialog>
  );
}
