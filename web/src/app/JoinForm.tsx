import { type SyntheticEvent, useState } from "react";
import { t } from "../locales";
import { invitationIn, rulesLinkIn } from "../net/pasted";
import { go, rulesUrl, tableUrl } from "../net/route";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { TextField } from "../ui/TextField";
import styles from "./Form.module.css";
import { NameField } from "./NameField";
import { useName } from "./name";

/** Goes to a table by its code or a pasted link. With a name, it joins as well. A link to rules opens too. */
export function JoinForm({ tried = "" }: { tried?: string }) {
  const [text, setText] = useState(tried);
  const [name, setName] = useName();
  const [problem, setProblem] = useState<string | null>(null);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const found = invitationIn(text);
    const rules = rulesLinkIn(text);
    if (rules !== null) go(rulesUrl(rules));
    else if (!found) setProblem(t("lobby:code.unread"));
    else if (found.code === tried) setProblem(t("lobby:code.same"));
    else go(tableUrl(found.code, found.tournament) + found.seat, found.seat ? {} : { joinAs: name.trim() });
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <TextField
        label={t("lobby:code.label")}
        placeholder={t("lobby:code.placeholder")}
        value={text}
        onChange={(typed) => {
          setText(typed);
          setProblem(null);
        }}
        className={styles.code}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="characters"
        enterKeyHint="go"
        required
        data-autofocus
      />
      <NameField value={name} onChange={setName} required={false} />
      <Problem text={problem} />
      <Button type="submit" variant="primary" size="large">
        {t("lobby:code.join")}
      </Button>
    </form>
  );
}
