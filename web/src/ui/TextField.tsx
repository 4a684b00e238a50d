import { type ComponentProps, useId } from "react";
import styles from "./TextField.module.css";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...rest }: Props) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}
