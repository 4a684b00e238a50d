import { type SyntheticEvent, useState } from "react";
import { Button } from "../ui/Button";
import { TextField } from "../ui/TextField";
import styles from "./CodeForm.module.css";
import { typedCode } from "./route";
import { t } from "./text";

export function CodeForm({ label, onCode }: { label: string; onCode(code: string): void }) {
  const [text, setText] = useState("");

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const code = typedCode(text);
    if (code) onCode(code);
    else setText("");
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <TextField
        label={label}
        placeholder={t("lobby:code.placeholder")}
        value={text}
        onChange={setText}
        // Room for a pasted link.
        maxLength={200}
        autoComplete="off"
        autoCapitalize="characters"
        enterKeyHint="go"
        required
      />
      <Button type="submit">{t("lobby:code.join")}</Button>
    </form>
  );
}
