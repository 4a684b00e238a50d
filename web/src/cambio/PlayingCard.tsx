import { memo } from "react";
import { Card } from "../table/Card";
import { Back } from "./cards/Back";
import { Face } from "./cards/Face";

interface Props {
  /** Face down without one. */
  card?: string | null;
  className?: string;
}

export const PlayingCard = memo(function PlayingCard({ card, className }: Props) {
  return <Card face={card && <Face card={card} />} back={<Back />} className={className} />;
});
