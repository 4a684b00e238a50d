import { ShapeIcon } from "./art/ShapeIcon";
import type { Shape } from "./cards";
import styles from "./Demand.module.css";
import { t } from "./text";

/** What the pile asks of the next player: cards owed, or a named shape. It keeps its room when it asks nothing. */
export function Demand({ debt, shape }: { debt: number; shape: Shape | null }) {
  return (
    <div className={styles.room}>
      {debt > 0 ? (
        <p key={debt} className={styles.token} data-kind="debt">
          <span>{t("whot:pick")}</span> <strong>{debt}</strong>
        </p>
      ) : (
        shape && (
          <p key={shape} className={styles.token}>
            <span>{t("whot:iNeed")}</span> <ShapeIcon shape={shape} />{" "}
            <span>{t(`whot:shapeWords.${shape}`)}</span>
          </p>
        )
      )}
    </div>
  );
}
