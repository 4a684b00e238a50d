import { useFit } from "../ui/useFit";
import styles from "./Prompt.module.css";

interface Props {
  /** What can be done now, or who the table is waiting for. */
  text: string;
  /** The table is waiting for this player. */
  yours: boolean;
  /** Why a tap did nothing. It covers the text while it lasts. */
  notice?: string | null;
}

/** Fills its parent, in one line or two. */
export function Prompt({ text, yours, notice }: Props) {
  const line = notice ?? text;
  const box = useFit<HTMLParagraphElement>(line);
  return (
    <p ref={box} className={styles.prompt} role="status">
      <span key={line} className={styles.line} data-tone={notice ? "refused" : yours ? "yours" : "waiting"}>
        {line}
      </span>
    </p>
  );
}
