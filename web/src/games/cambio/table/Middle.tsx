import type { CSSProperties } from "react";
import { t } from "../../../locales";
import { useIncoming } from "../../../table/motion/Flights";
import { Stack } from "../../../table/Stack";
import { Button } from "../../../ui/Button";
import { Name } from "../../../ui/Name";
import { useFit } from "../../../ui/useFit";
import { PlayingCard } from "../art/PlayingCard";
import { type Box, styleOf } from "./layout";
import styles from "./Middle.module.css";
import { cardName } from "./prompts";
import type { CambioRound } from "./round";
import type { Controls } from "./useControls";

interface Props {
  box: Box;
  round: CambioRound;
  names: string[];
  controls: Controls;
}

function Caption({ text }: { text: string }) {
  const box = useFit<HTMLSpanElement>(text);
  // A new element for each count: centred words that change in place are a layout shift.
  return (
    <span key={text} ref={box} className={styles.caption}>
      {text}
    </span>
  );
}

/**
 * It lies where a drawn card is held, which no other control ever uses, and stays there unseen between windows.
 * So a late or doubled tap finds nothing else to land on.
 */
function Pass({ turn, controls }: { turn: number; controls: Controls }) {
  const label = t("cambio:pass");
  const box = useFit<HTMLSpanElement>(label);
  const open = controls.canPass || controls.passed;
  return (
    <Button
      variant="primary"
      className={styles.pass}
      aria-disabled={!controls.canPass}
      aria-keyshortcuts="P"
      tabIndex={open ? undefined : -1}
      data-open={open}
      data-means={turn}
      data-repeats="alone"
      onClick={controls.pass}
    >
      <span ref={box}>{label}</span>
    </Button>
  );
}

/** The deck, the pile, and the card that the player whose turn it is holds. */
export function Middle({ box, round: { view, seat }, names, controls }: Props) {
  const holding = view.phase === "holding";
  const drawing = useIncoming(String(view.turn)) > 0;
  // Only the first card is waited for. A discard starts a race, so it can be read before it lands.
  const turningUp = useIncoming("pile") > 0 && view.phase === "opening";
  const caption = Math.min(22, Math.max(13, box.height * 0.12));
  const width = Math.min(box.width * 0.28, (box.height * 0.94 - caption) / 1.48, 150);
  const style = { ...styleOf(box), "--card-w": `${width}px`, "--caption": `${caption}px` } as CSSProperties;
  return (
    <div className={styles.middle} style={style}>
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
        <Caption text={t("cambio:deckCaption", { count: view.deck })} />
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
          <PlayingCard card={view.top} width={width} />
        </Stack>
        <Caption text={t("cambio:pile")} />
      </button>
      <div className={styles.spot}>
        <Stack place={String(view.turn)} count={holding && !drawing ? 1 : 0}>
          <PlayingCard card={view.held} width={width} />
        </Stack>
        <span key={view.turn} className={styles.caption}>
          {holding && <Name name={view.turn === seat ? t("cambio:you") : (names[view.turn] ?? "")} />}
        </span>
        {seat !== null && <Pass turn={view.turn} controls={controls} />}
      </div>
    </div>
  );
}
