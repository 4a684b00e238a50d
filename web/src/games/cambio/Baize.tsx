import styles from "./Baize.module.css";

/** The brass inlay behind the cards. Its edge glows while the snap window is open. */
export function Baize({ snapping }: { snapping: boolean }) {
  return <div className={styles.baize} data-snapping={snapping} />;
}
