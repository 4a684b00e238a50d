import styles from "./Digest.module.css";

/** A hash or a seed, whole, to compare or copy. */
export function Digest({ label, value }: { label: string; value: string }) {
  return (
    <dl className={styles.digest}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </dl>
  );
}
