import styles from "./Back.module.css";

/** An art-deco sunburst, the same either way up. One shared image, as a deal draws some fifty at once. */
export function Back() {
  return <span className={styles.back} />;
}
