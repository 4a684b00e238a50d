import { t } from "../locales";
import { Night } from "../ui/Night";
import styles from "./Connecting.module.css";

export function Connecting() {
  return (
    <Night>
      <p role="status" className={styles.connecting}>
        {t("lobby:connecting")}
      </p>
    </Night>
  );
}
