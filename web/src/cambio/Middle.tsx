import { useIncoming } from "../table/motion";
import { Stack } from "../table/Stack";
import styles from "./Middle.module.css";
import { PlayingCard } from "./PlayingCard";
import type { CambioRound } from "./round";
import { t } from "./text";
import type { Controls } from "./useControls";
import { cardName } from "./words";

interface Props {
  round: CambioRound;
  names: string[];
  controls: Controls;
}

/** The deck, the pile, and the card that the player whose turn it is holds. */
export function Middle({ round: { view, seat }, names, controls }: Props) {
  const holding = view.phase === "holding";
  const drawing = useIncoming(String(view.turn)) > 0;
  // Only the first card is waited for. A discard starts a race, so it can be read before it lands.
  const turningUp = useIncoming("pile") > 0 && view.phase === "opening";
  return (
    <div className={styles.middle}>
      <div className={styles.row}>
        <button
          type="button"
          className={styles.spot}
          aria-label={t("cambio:deckHolding", { count: view.deck })}
          aria-disabled={!controls.can("draw")}
          data-pressed={controls.isSending("draw")}
          onClick={() => controls.press("draw")}
        >
          <Stack place="deck" count={view.deck}>
            <PlayingCard />
          </Stack>
          {/* A new element for each count: centred words that change in place are a layout shift. */}
          <span key={view.deck} className={styles.caption}>
            {t("cambio:deckCaption", { count: view.deck })}
          </span>
        </button>
        <button
          type="button"
          className={styles.spot}
          aria-label={view.top ? t("cambio:pileShowing", { card: cardName(view.top) }) : t("cambio:pile")}
          aria-disabled={!controls.can("take")}
          data-pressed={controls.isSending("take")}
          onClick={() => controls.press("take")}
        >
          <Stack place="pile" count={turningUp ? 0 : view.pile}>
            <PlayingCard card={view.top} />
          </Stack>
          <span className={styles.caption}>{t("cambio:pile")}</span>
        </button>
        <div className={styles.spot}>
          <Stack place={String(view.turn)} count={holding && !drawing ? 1 : 0}>
            <PlayingCard card={view.held} />
          </Stack>
          <bdi key={view.turn} className={styles.caption}>
            {holding && (view.turn === seat ? t("cambio:you") : names[view.turn])}
          </bdi>
        </div>
      </div>
    </div>
  );
}
