import { Icon } from "../ui/Icon";
import styles from "./Download.module.css";
import { t } from "./text";

/** Whot in one file, which needs no server. */
export function Download() {
  return (
    <a className={styles.download} href="whot.html" download>
      <Icon name="offline" size={18} />
      {t("lobby:home.download")}
    </a>
  );
}
