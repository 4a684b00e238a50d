import { memo } from "react";
import { Card, CardFan } from "../../../table/Card";
import { Face } from "./Face";
import styles from "./PlayingCard.module.css";

interface Props {
  /** Face down without one. */
  card?: string | null;
  /** How wide it is drawn, where that may be too small for its pips to be read. */
  width?: number;
  className?: string;
}

const SMALL = 50;

export const PlayingCard = memo(function PlayingCard({ card, width = SMALL, className }: Props) {
  return (
    <Card face={card && <Face card={card} small={width < SMALL} />} back={<Back />} className={className} />
  );
});

/** An art-deco sunburst, the same either way up. One shared image, as a deal draws some fifty at once. */
export function Back() {
  return <span className={styles.back} />;
}

export function Emblem() {
  return (
    <CardFan>
      <PlayingCard />
      <PlayingCard card="AS" />
      <PlayingCard card="QH" />
    </CardFan>
  );
}
