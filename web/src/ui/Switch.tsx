import { useId } from "react";
import styles from "./Switch.module.css";

interface Props {
  label: string;
  about: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, about, on, onChange }: Props) {
  const id = useId();
  return (
    <div className={styles.switch}>
      <label htmlFor={id}>{label}</label>
      <p id={`${id}-about`}>{about}</p>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        aria-describedby={`${id}-about`}
        onChange={(event) => onChange(event.target.checked)}
      />
    </div>
  );
}
