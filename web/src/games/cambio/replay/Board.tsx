import { type CSSProperties, useMemo, useState } from "react";
import { isolate, t } from "../../../locales";
import type { CambioView } from "../../../net/messages";
import { OpenCard } from "../../../replay/board/OpenCard";
import { Seat } from "../../../replay/board/Seat";
import { Spot, Spread } from "../../../replay/board/Spread";
import type { BoardProps } from "../../../table/game";
import { useIncoming, useLandedTop } from "../../../table/motion/Flights";
import type { HouseRules } from "../../../table/options/rules";
import { PlayingCard } from "../art/PlayingCard";
import { cardName } from "../table/prompts";
import { cellOf, columnsOf } from "../table/square";
import { stakeOf, stakeSign, totalOf } from "../table/stakes";
import styles from "./Board.module.css";
import { slotWords } from "./retell";
import { TrailDialog } from "./TrailDialog";
import { type Trail, trace } from "./trails";

/** Cards lie apart, as each is a button. */
const SHOWING = 1.12;

/** The spread says which of a square's two rows is on its owner's side. */
function cellStyle(slot: number, columns: number): CSSProperties {
  const { column, near } = cellOf(slot, columns);
  return { gridColumn: column + 1, gridRow: near ? "var(--owner-row)" : "var(--other-row)" };
}

export function Board(board: BoardProps) {
  const { replay, step, frame, goTo } = board;
  const view = frame.view as CambioView;
  const names = board.names.map(isolate);
  const traced = useMemo(() => trace(replay.frames), [replay]);
  const [followed, setFollowed] = useState<Trail | null>(null);
  const [telling, setTelling] = useState(false);

  function cardAt(place: string, where: string, face: string | null | undefined) {
    const trail = traced[step]?.at.get(place);
    const follow = () => {
      goTo(step);
      setFollowed(trail ?? null);
      setTelling(true);
    };
    const touched = step > 0 && Boolean(trail?.stops.some((stop) => stop.step === step));
    return (
      <TracedCard
        place={place}
        where={where}
        face={face}
        touched={touched}
        followed={trail === followed}
        onTap={follow}
      />
    );
  }

  const square = (replay.record.rules as HouseRules | undefined)?.opening === "nearest";
  const stake = stakeOf(view, step === replay.frames.length - 1 ? replay.outcome : null);
  const called = stake ? `${stake.total} ${stakeSign(stake)}` : t("cambio:replay.caller");

  const seats = (view.hands ?? []).map((hand, seat) => {
    const columns = square ? columnsOf(hand.length) : undefined;
    const slots = hand.map((shown, slot) => ({
      place: `${seat}.${slot}`,
      number: slot + 1,
      face: shown?.card,
      style: columns ? cellStyle(slot, columns) : undefined,
    }));
    return (
      <Seat
        key={names[seat]}
        board={board}
        seat={seat}
        showing={SHOWING}
        tally={t("replay:points", { count: totalOf(hand) })}
        points={totalOf(hand)}
        columns={columns}
        badge={view.caller === seat ? called : undefined}
      >
        {slots.map(({ place, number, face, style }) => (
          <li key={place} style={style}>
            <div className={styles.slot} data-place={place} data-number={number}>
              {cardAt(place, slotWords(place, names), face)}
            </div>
          </li>
        ))}
      </Seat>
    );
  });

  const held = String(view.turn);
  return (
    <>
      <Spread seats={seats} squares={square} cloth={<div className={styles.inlay} />}>
        <Spot place="deck" label={t("cambio:replay.deck", { count: view.deck })}>
          {view.deck > 0 && <PlayingCard />}
        </Spot>
        <Spot place="pile" label={t("cambio:replay.pile")}>
          {cardAt("pile", t("cambio:replay.pile"), view.top)}
        </Spot>
        <Spot place={held} label={t("cambio:replay.held")}>
          {cardAt(held, t("cambio:replay.held"), view.held)}
        </Spot>
      </Spread>
      {telling && followed && (
        <TrailDialog
          trail={followed}
          step={step}
          names={names}
          goTo={goTo}
          onClose={() => setTelling(false)}
        />
      )}
    </>
  );
}

interface TracedCardProps {
  place: string;
  /** The place, in words. */
  where: string;
  face: string | null | undefined;
  touched: boolean;
  followed: boolean;
  onTap(): void;
}

/** The card at a place, if there is one. While another flies in, the pile keeps its old top. */
function TracedCard({ place, where, face, ...marks }: TracedCardProps) {
  const landed = useLandedTop(place, face);
  const incoming = useIncoming(place) > 0;
  if (place === "pile" && incoming) return landed && <PlayingCard card={landed} />;
  if (!face) return null;
  return (
    <OpenCard
      label={t("cambio:replay.showing", { place: where, card: cardName(face) })}
      incoming={incoming}
      {...marks}
    >
      <PlayingCard card={face} />
    </OpenCard>
  );
}
