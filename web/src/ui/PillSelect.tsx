import type { ComponentProps, ReactNode } from "react";
import styles from "./PillSelect.module.css";

/** The browser's own menu, drawn as a pill with an icon. */
export function PillSelect({ icon, ...rest }: ComponentProps<"select"> & { icon: ReactNode }) {
  return (
    <span className={styles.pill} data-busy={rest["aria-busy"]}>
      {icon}
      <select {...rest} />
    </span>
  );
}
