import styles from "./Prompt.module.css";

interface Props {
  /** What can be done now, or who the table is waiting for. */
  text: string;
  /** The table is waiting for this player. */
  yours: boolean;
  /** Why a tap did nothing. It covers the text while it lasts. */
  notice?: string | null;
}

/** One line of a fixed height, as wide as its parent. */
export function Prompt({ text, yours, notice }: Props) {
  const line = notice ?? text;
  return (
    <p className={styles.prompt} role="status">
      <span key={line} className={styles.line} data-tone={notice ? "refused" : yours ? "yours" : "waiting"}>
        {line}
      </span>
    </p>
  );
}
