import { Icon } from "../ui/Icon";
import styles from "./Note.module.css";

/** What the coach says of each costly move, by the step that shows it. */
export type Notes = ReadonlyMap<number, string>;

/** What the coach says of a costly move. */
export function Note({ text }: { text: string }) {
  return (
    <span className={styles.note}>
      <Icon name="bulb" size="1.05em" /> {text}
    </span>
  );
}
