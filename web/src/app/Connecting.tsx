import { t } from "../locales";
import { Night } from "../ui/Night";
import styles from "./Connecting.module.css";

export function Connecting({ text = t("lobby:connecting") }: { text?: string }) {
  return (
    <Night>
      <p role="status" className={styles.connecting}>
        {text}
      </p>
    </Night>
  );
}
