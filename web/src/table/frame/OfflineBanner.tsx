import { t } from "../../locales";
import { Icon } from "../../ui/Icon";
import { useFit } from "../../ui/useFit";
import styles from "./OfflineBanner.module.css";

/** It floats at the top of the page, unless `className` gives it a place. */
export function OfflineBanner({ className = styles.floating }: { className?: string }) {
  const box = useFit<HTMLParagraphElement>(t("frame:offline"));
  return (
    <p ref={box} role="alert" className={`${styles.banner} ${className}`}>
      <Icon name="offline" size={18} />
      {t("frame:offline")}
    </p>
  );
}
