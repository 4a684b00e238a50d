import { type CSSProperties, memo, useState } from "react";
import { t } from "../../../locales";
import { useIncoming, useLandedTop } from "../../../table/motion/Flights";
import { Stack } from "../../../table/Stack";
import { WhotCard } from "../art/WhotCard";
import { cardName } from "../cards";
import styles from "./Pile.module.css";

const MOST_SHOWN = 5;

/** How a card falls. It depends on the card alone, so that a flight can aim at it. */
function lie(card: string): string {
  const hash = [...card].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0) * 37) % 1009, 7);
  const [x, y, degrees] = [(hash % 11) - 5, (hash % 7) - 3, (hash % 23) - 11];
  return `translate(${x}%, ${y}%) rotate(${degrees}deg)`;
}

/** A loose heap of the last cards seen played. Those played before this page looked are blank. */
export const Pile = memo(function Pile({ top, cards }: { top: string; cards: number }) {
  const landed = cards - useIncoming("pile");
  const shown = useLandedTop("pile", top);
  const [seen, setSeen] = useState<{ card: string; aim: string; id: number }[]>([]);
  const last = seen[seen.length - 1];
  const room = Math.max(0, Math.min(MOST_SHOWN, landed));
  if (seen.length > room) setSeen(seen.slice(seen.length - room));
  else if (room && shown && shown !== last?.card)
    setSeen([...seen, { card: shown, aim: top, id: (last?.id ?? 0) + 1 }]);

  return (
    <div
      className={styles.pile}
      data-empty={!seen.length}
      role="img"
      aria-label={t("whot:pile", { card: cardName(top) })}
    >
      <Stack place="pile" count={1}>
        <span style={{ transform: lie(top) }} data-anchor />
        {landed > seen.length + 1 && <span className={styles.blank} />}
        {landed > seen.length && <span className={styles.blank} data-second />}
        {seen.map(({ card, aim, id }) => (
          <span
            key={id}
            className={styles.card}
            style={{ transform: lie(card), "--aim": lie(aim) } as CSSProperties}
            data-played={card}
            data-slides={card !== aim}
          >
            <WhotCard card={card} />
          </span>
        ))}
      </Stack>
    </div>
  );
});
