import { memo } from "react";
import { Card, CardFan } from "../../../table/Card";
import { CardFace } from "./CardFace";
import styles from "./WhotCard.module.css";

/** Face down when no card is given. */
export const WhotCard = memo(function WhotCard({ card, className }: { card?: string; className?: string }) {
  return <Card face={card && <CardFace card={card} />} back={<CardBack />} className={className} />;
});

/** One shared image, not inline SVG: a six-player deal draws some seventy backs at once. */
export function CardBack() {
  return <span className={styles.back} />;
}

export function Emblem() {
  return (
    <CardFan>
      {["circle-7", "star-4", "whot"].map((card) => (
        <WhotCard key={card} card={card} />
      ))}
    </CardFan>
  );
}
