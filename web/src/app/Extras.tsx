import { Icon } from "../ui/Icon";
import styles from "./Extras.module.css";
import { FROM_FILE, replayUrl } from "./route";
import { t } from "./text";

/** The home screen's small print: Whot in one file, and the way to open a record. */
export function Extras() {
  return (
    <div className={styles.extras}>
      <a href="whot.html" download>
        <Icon name="offline" size={18} />
        {t("lobby:home.download")}
      </a>
      <a href={replayUrl(FROM_FILE)}>
        <Icon name="log" size={18} />
        {t("lobby:home.replays")}
      </a>
    </div>
  );
}
