import styles from "./Problem.module.css";

/** Why the last thing asked for did not happen. */
export function Problem({ text }: { text: string | null }) {
  if (!text) return null;
  return (
    <p role="alert" className={styles.problem}>
      {text}
    </p>
  );
}
