import { LanguagePicker } from "../text/LanguagePicker";
import styles from "./LanguageCorner.module.css";

export function LanguageCorner() {
  return (
    <div className={styles.corner}>
      <LanguagePicker />
    </div>
  );
}
