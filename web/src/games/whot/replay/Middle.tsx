import type { WhotView } from "../../../net/messages";
import { OpenCard } from "../../../replay/board/OpenCard";
import { Spot } from "../../../replay/board/Spot";
import { useLandedTop } from "../../../table/motion";
import { ShapeIcon } from "../art/ShapeIcon";
import { cardName } from "../cards";
import { WhotCard } from "../WhotCard";
import styles from "./Middle.module.css";
import { t } from "./text";

/** The market, the pile, and what the next player must answer. */
export function Middle({ view, played }: { view: WhotView; played: boolean }) {
  const top = useLandedTop("pile", view.top);
  const { deck, debt, demand } = view;
  return (
    <>
      <Spot place="deck" label={t("whotReplay:market", { count: deck })}>
        {deck > 0 && <WhotCard />}
      </Spot>
      <Spot place="pile" label={t("whotReplay:pile")}>
        {top && (
          <OpenCard label={cardName(top)} touched={played && top === view.top}>
            <WhotCard card={top} />
          </OpenCard>
        )}
      </Spot>
      <div className={styles.aside} data-shown={Boolean(debt || demand)}>
        <Spot label={t(debt ? "whotReplay:owed" : "whotReplay:asked")}>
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
