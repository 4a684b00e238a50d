import { useMemo, useState } from "react";
import { isolate } from "../../../locales";
import type { CambioView } from "../../../net/messages";
import { Seat } from "../../../replay/board/Seat";
import { Spot } from "../../../replay/board/Spot";
import { Spread } from "../../../replay/board/Spread";
import type { BoardProps } from "../../../replay/game";
import { PlayingCard } from "../PlayingCard";
import styles from "./Board.module.css";
import { slotWords } from "./retell";
import { TracedCard } from "./TracedCard";
import { TrailDialog } from "./TrailDialog";
import { t } from "./text";
import { type Trail, trace } from "./trails";

/** Cards lie apart, as each is a button. */
const SHOWING = 1.12;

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

  const seats = (view.hands ?? []).map((hand, seat) => {
    const total = hand.reduce((sum, shown) => sum + (shown?.worth ?? 0), 0);
    const slots = hand.map((shown, slot) => ({
      place: `${seat}.${slot}`,
      number: slot + 1,
      face: shown?.card,
    }));
    return (
      <Seat
        key={names[seat]}
        board={board}
        seat={seat}
        showing={SHOWING}
        tally={t("replay:points", { count: total })}
        badge={view.caller === seat ? t("cambioReplay:caller") : undefined}
      >
        {slots.map(({ place, number, face }) => (
          <li key={place}>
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
      <Spread seats={seats} cloth={<div className={styles.inlay} />}>
        <Spot place="deck" label={t("cambioReplay:deck", { count: view.deck })}>
          {view.deck > 0 && <PlayingCard />}
        </Spot>
        <Spot place="pile" label={t("cambioReplay:pile")}>
          {cardAt("pile", t("cambioReplay:pile"), view.top)}
        </Spot>
        <Spot place={held} label={t("cambioReplay:held")}>
          {cardAt(held, t("cambioReplay:held"), view.held)}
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
