import styles from "./Emblem.module.css";
import { PlayingCard } from "./PlayingCard";

export function Emblem() {
  return (
    <span className={styles.emblem}>
      <PlayingCard />
      <PlayingCard card="AS" />
      <PlayingCard card="QH" />
    </span>
  );
}
