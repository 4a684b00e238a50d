import { type ReactNode, type SyntheticEvent, useRef, useState } from "react";
import { Icon } from "../../ui/Icon";
import styles from "./Fold.module.css";

interface Props {
  title: string;
  /** A few words on what is inside, which show while it is shut too. */
  mark?: string;
  /** After that, only the reader opens and shuts it. */
  startsOpen?: boolean;
  children: ReactNode;
}

/** A heading that opens and shuts what is under it. */
export function Fold({ title, mark, startsOpen = false, children }: Props) {
  const [open] = useState(startsOpen);
  // Starting open is a toggle too, but not the reader's.
  const byReader = useRef(!open);

  function bringIntoView({ currentTarget: fold }: SyntheticEvent<HTMLDetailsElement>) {
    if (fold.open && byReader.current) fold.scrollIntoView({ block: "nearest" });
    byReader.current = true;
  }

  return (
    <details className={styles.fold} open={open} onToggle={bringIntoView}>
      <summary>
        <div>
          <span>{title}</span> {mark && <mark>{mark}</mark>}
          <Icon name="down" size={18} />
        </div>
      </summary>
      {children}
    </details>
  );
}
