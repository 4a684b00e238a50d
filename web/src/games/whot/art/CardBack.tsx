import styles from "./CardBack.module.css";

/** One shared image, not inline SVG: a six-player deal draws some seventy backs at once. */
export function CardBack() {
  return <span className={styles.back} />;
}
