import { TextField } from "../ui/TextField";
import { t } from "./text";

const LONGEST_NAME = 24;

export function NameField({ value, onChange }: { value: string; onChange(name: string): void }) {
  return (
    <TextField
      label={t("lobby:yourName")}
      placeholder={t("lobby:namePlaceholder")}
      value={value}
      onChange={onChange}
      maxLength={LONGEST_NAME}
      autoComplete="nickname"
      autoCapitalize="words"
      enterKeyHint="go"
      dir="auto"
      required
      data-autofocus={value ? undefined : true}
    />
  );
}
