import styles from "./Connecting.module.css";
import { Night } from "./Night";
import { t } from "./text";

export function Connecting() {
  return (
    <Night>
      <p role="status" className={styles.connecting}>
        {t("lobby:connecting")}
      </p>
    </Night>
  );
}
