import { t } from "../../../locales";
import { ShapeIcon } from "../art/ShapeMark";
import type { Shape } from "../cards";
import styles from "./Demand.module.css";

interface Props {
  debt: number;
  shape: Shape | null;
  /** A call has its place, so it lies on the pile, below the card's number. */
  aside: boolean;
}

/** What the pile asks of the next player: cards owed, or a named shape. It keeps its room when it asks nothing. */
export function Demand({ debt, shape, aside }: Props) {
  return (
    <div className={styles.room} data-aside={aside}>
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
