import { OpenCard } from "../../../replay/board/OpenCard";
import { useIncoming } from "../../../table/motion";
import { cardName } from "../cards";
import { WhotCard } from "../WhotCard";

interface Props {
  place: string;
  card: string;
  /** How many copies of it come later in the hand. */
  behind: number;
  touched: boolean;
}

export function HeldCard({ place, card, behind, touched }: Props) {
  const incoming = useIncoming(place, card) > behind;
  return (
    <li data-card={card}>
      <OpenCard label={cardName(card)} touched={touched} incoming={incoming}>
        <WhotCard card={card} />
      </OpenCard>
    </li>
  );
}
