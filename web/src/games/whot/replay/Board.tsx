import type { WhotView } from "../../../net/messages";
import { Seat } from "../../../replay/board/Seat";
import { Spread } from "../../../replay/board/Spread";
import type { BoardProps } from "../../../replay/game";
import { inHandOrder } from "../cards";
import { Mat } from "../Mat";
import { HeldCard } from "./HeldCard";
import { Middle } from "./Middle";
import { isDrawn } from "./retell";
import { t } from "./text";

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
        tally={t("whotReplay:cards", { count: hand.length })}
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
