import { t } from "../../../locales";
import type { WhotView } from "../../../net/messages";
import { OpenCard } from "../../../replay/board/OpenCard";
import { Seat } from "../../../replay/board/Seat";
import { Spread } from "../../../replay/board/Spread";
import type { BoardProps } from "../../../table/game";
import { useIncoming } from "../../../table/motion/Flights";
import { WhotCard } from "../art/WhotCard";
import { cardName, inHandOrder } from "../cards";
import { Mat } from "../table/Mat";
import { Middle } from "./Middle";
import { isDrawn } from "./retell";

/** The corner with the number and the shape. */
const SHOWING = 0.4;

export function Board(board: BoardProps) {
  const { events } = board.frame;
  const view = board.frame.view as WhotView;
  const seats = (view.hands ?? []).map((hand, seat) => {
    const cards = inHandOrder(hand);
    const place = String(seat);
    const drawn = events.filter((event) => isDrawn(event) && event.target === place);
    return (
      <Seat
        key={place}
        board={board}
        seat={seat}
        place={place}
        showing={SHOWING}
        tally={t("whot:replay.cards", { count: hand.length })}
      >
        {cards.map((card, index) => {
          // Of several Whots, it is the last that come and go.
          const behind = cards.lastIndexOf(card) - index;
          const touched = behind < drawn.filter((event) => event.card === card).length;
          const copy = index - cards.indexOf(card);
          return (
            <HeldCard key={`${card} ${copy}`} place={place} card={card} behind={behind} touched={touched} />
          );
        })}
      </Seat>
    );
  });
  return (
    <Spread seats={seats} cloth={<Mat />}>
      <Middle view={view} played={events.some(({ kind }) => kind === "play")} />
    </Spread>
  );
}

interface HeldCardProps {
  place: string;
  card: string;
  /** How many copies of it come later in the hand. */
  behind: number;
  touched: boolean;
}

function HeldCard({ place, card, behind, touched }: HeldCardProps) {
  const incoming = useIncoming(place, card) > behind;
  return (
    <li data-card={card}>
      <OpenCard label={cardName(card)} touched={touched} incoming={incoming}>
        <WhotCard card={card} />
      </OpenCard>
    </li>
  );
}
