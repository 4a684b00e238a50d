import { t } from "../../../locales";
import type { WhotView } from "../../../net/messages";
import { OpenCard } from "../../../replay/board/OpenCard";
import { Spot } from "../../../replay/board/Spread";
import { useLandedTop } from "../../../table/motion/Flights";
import { ShapeIcon } from "../art/ShapeMark";
import { WhotCard } from "../art/WhotCard";
import { cardName } from "../cards";
import styles from "./Middle.module.css";

/** The market, the pile, and what the next player must answer. */
export function Middle({ view, played }: { view: WhotView; played: boolean }) {
  const top = useLandedTop("pile", view.top);
  const { deck, debt, demand } = view;
  return (
    <>
      <Spot place="deck" label={t("whot:replay.market", { count: deck })}>
        {deck > 0 && <WhotCard />}
      </Spot>
      <Spot place="pile" label={t("whot:replay.pile")}>
        {top && (
          <OpenCard label={cardName(top)} touched={played && top === view.top}>
            <WhotCard card={top} />
          </OpenCard>
        )}
      </Spot>
      <div className={styles.aside} data-shown={Boolean(debt || demand)}>
        <Spot label={t(debt ? "whot:replay.owed" : "whot:replay.asked")}>
          {debt ? (
            <b className={styles.sign}>{debt}</b>
          ) : (
            demand && (
              <span role="img" className={styles.sign} aria-label={t(`whot:shapeWords.${demand}`)}>
                <ShapeIcon shape={demand} />
              </span>
            )
          )}
        </Spot>
      </div>
    </>
  );
}
