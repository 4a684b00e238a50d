import styles from "./Emblem.module.css";
import { WhotCard } from "./WhotCard";

export function Emblem() {
  return (
    <span className={styles.emblem}>
      {["circle-7", "star-4", "whot"].map((card) => (
        <WhotCard key={card} card={card} />
      ))}
    </span>
  );
}
