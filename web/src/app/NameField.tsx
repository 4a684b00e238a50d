import { t } from "../locales";
import { TextField } from "../ui/TextField";

const LONGEST_NAME = 24;

interface Props {
  value: string;
  required?: boolean;
  onChange(name: string): void;
}

export function NameField({ value, required = true, onChange }: Props) {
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
      required={required}
      data-autofocus={value ? undefined : true}
    />
  );
}
