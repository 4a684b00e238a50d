import { useState } from "react";
import { stored } from "../browser/storage";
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

const isText = (value: unknown): value is string => typeof value === "string";

/** The name last used in this browser. */
export const rememberedName = stored("browser", "name", isText);

/** A name that has been typed and not yet used. It outlasts a wrong code, a locked door and a reload. */
const draft = stored("tab", "name-draft", isText);

export function rememberName(name: string): void {
  rememberedName.write(name.trim());
  draft.clear();
}

/** The state of a field for one's name. It does not begin as one of `taken`. */
export function useName(taken: string[] = []): [string, (name: string) => void] {
  const [name, setName] = useState(() => {
    const known = draft.read() ?? rememberedName.read() ?? "";
    return taken.includes(known.trim()) ? "" : known;
  });
  return [
    name,
    (typed) => {
      draft.write(typed);
      setName(typed);
    },
  ];
}
