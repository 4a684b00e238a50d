import { memo } from "react";
import { Card } from "../../table/Card";
import { CardBack } from "./art/CardBack";
import { CardFace } from "./art/CardFace";

/** Face down when no card is given. */
export const WhotCard = memo(function WhotCard({ card, className }: { card?: string; className?: string }) {
  return <Card face={card && <CardFace card={card} />} back={<CardBack />} className={className} />;
});
