import { Icon } from "../../ui/Icon";
import styles from "./OfflineBanner.module.css";
import { t } from "./text";

export function OfflineBanner() {
  return (
    <p role="alert" className={styles.banner}>
      <Icon name="offline" size={18} />
      {t("room:offline")}
    </p>
  );
}
