import { useDeferredValue, useMemo, useRef, useState } from "react";
import { isolate, refusalText, t } from "../../../locales";
import type { Refusal } from "../../../net/connection";
import type { WhotView } from "../../../net/messages";
import { Countdown } from "../../../table/Countdown";
import type { TableProps } from "../../../table/game";
import { Flights } from "../../../table/motion/Flights";
import { Prompt } from "../../../table/Prompt";
import { useMove } from "../../../table/useMove";
import { useRevealed } from "../../../table/useRevealed";
import { useAfterPaint } from "../../../ui/timing";
import { useSize } from "../../../ui/useSize";
import type { Shape } from "../cards";
import { CHOREOGRAPHY } from "./choreography";
import { Demand } from "./Demand";
import { Hand } from "./Hand";
import { LastCard, useLastCard } from "./LastCard";
import { Market } from "./Market";
import { Mat } from "./Mat";
import { Opponents } from "./Opponents";
import { Pile } from "./Pile";
import { memberAt, Player } from "./Player";
import { promptFor, whyNot } from "./prompts";
import { ShapeDialog } from "./ShapeDialog";
import { Shout } from "./Shout";
import { Showdown } from "./Showdown";
import styles from "./Table.module.css";
import { type Arrangement, layOutTable } from "./tableLayout";
import { readStakes, readTurn } from "./turn";
import { useCalls } from "./useCalls";

/** How long the last card and its call are left on the table. */
export const REVEAL_MS = 2000;

const explain = (refusal: Refusal) => refusalText(refusal, "whot", "table");

export function Table(props: TableProps) {
  const frame = useRef<HTMLDivElement>(null);
  const box = useSize(frame);
  // React builds the table in slices, between frames.
  const ready = useDeferredValue(box !== null);
  const { view, seat } = props.snapshot.round;
  const opponents = (view as WhotView).counts.length - (seat === null ? 0 : 1);
  const { arrangement, variables } = layOutTable(
    box ?? { width: innerWidth, height: innerHeight },
    opponents,
  );
  return (
    <div
      ref={frame}
      className={styles.frame}
      data-layout={arrangement}
      data-aside={props.aside}
      style={variables}
    >
      {ready && <Round arrangement={arrangement} opponents={opponents} {...props} />}
    </div>
  );
}

interface RoundProps extends TableProps {
  arrangement: Arrangement;
  opponents: number;
}

function Round({
  connection,
  snapshot: { table, round, roundAt },
  aside,
  arrangement,
  opponents,
}: RoundProps) {
  const turn = useMemo(() => readTurn(round), [round]);
  const { view, seat, plays } = turn;
  const stakes = readStakes(turn, table.settings.rules);
  const mover = useMove(connection, round.step, explain);
  const lastCard = useLastCard(turn, stakes, mover);
  const { call, said, skip } = useCalls(connection);
  // The open hands come with the result, so that they know how much room it leaves. A lesson has none.
  const open = useRevealed(table.rounds, view.hands ? REVEAL_MS + 100 : null) || aside;
  // The question belongs to one step, so it closes by itself if the clock moves for the player.
  const [namingAt, setNamingAt] = useState<number | null>(null);

  const tight = arrangement === "side" || (arrangement === "short" && opponents > 2);

  const yours = seat !== null && turn.active === seat;
  const naming = namingAt === round.step;
  const asking = useAfterPaint(naming);
  const [, sentVerb, sentCard] = mover.pending?.split(" ") ?? [];
  const name = isolate(memberAt(table, turn.active)?.name ?? "");
  const clock = round.countdown && {
    endsAt: roundAt + round.countdown.left_ms,
    totalMs: round.countdown.total_ms,
  };

  function pick(card: string) {
    const [move, ...others] = plays.get(card) ?? [];
    // A shape is always sent, but nobody is asked for one that can no longer matter.
    const wins = view.hand.length === 1 && !stakes.specialLast;
    if (!move) mover.refuse(whyNot("card", turn, name));
    else if (others.length && !wins) setNamingAt(round.step);
    else void mover.send(move);
  }

  function nameShape(shape: Shape) {
    setNamingAt(null);
    const move = plays.get("whot")?.find((move) => move.endsWith(shape));
    if (move) void mover.send(move);
  }

  function draw() {
    if (turn.draw) void mover.send(turn.draw);
    else mover.refuse(whyNot("market", turn, name));
  }

  return (
    <>
      <Flights feed={connection} choreography={CHOREOGRAPHY}>
        <div className={styles.table} data-few={opponents <= 2} data-over={open} inert={open}>
          <div className={styles.cloth}>
            <div className={styles.mat}>
              <Mat />
            </div>
          </div>
          <Opponents table={table} turn={turn} skip={skip} tight={tight} className={styles.seats} />
          <div className={styles.centre}>
            <Market
              cards={view.deck}
              canDraw={Boolean(turn.draw)}
              ends={stakes.drawEnds}
              pressed={sentVerb === "draw"}
              onDraw={draw}
            />
            <div className={styles.pile}>
              <Pile top={view.top} cards={view.pile} />
              {clock && !turn.announce && (
                <div className={styles.clock}>
                  <Countdown key={round.step} {...clock} />
                </div>
              )}
            </div>
            <div className={styles.voice}>
              <Demand debt={turn.debt} shape={turn.demand} aside={Boolean(call)} />
              {call && <Shout key={said} call={call} by={memberAt(table, call.seat)?.name} />}
            </div>
          </div>
          <div className={styles.prompt}>
            <Prompt text={promptFor(turn, stakes, name)} yours={yours} notice={mover.notice} />
          </div>
          {seat === null ? (
            <p className={styles.watching}>{t("whot:watching")}</p>
          ) : (
            <>
              <div className={styles.hand}>
                <Hand
                  seat={seat}
                  cards={view.hand}
                  playable={new Set(plays.keys())}
                  yourTurn={yours && !turn.announce}
                  deal={table.rounds}
                  chosen={naming ? "whot" : sentCard}
                  onPick={pick}
                />
              </div>
              <div className={styles.you}>
                <Player
                  table={table}
                  seat={seat}
                  active={yours}
                  skip={skip}
                  tight={tight || arrangement === "short"}
                />
              </div>
              <div className={styles.call}>
                <LastCard state={lastCard.state} countdown={clock ?? null} onPress={lastCard.press} />
              </div>
            </>
          )}
        </div>
      </Flights>
      {open && view.hands && <Showdown table={table} hands={view.hands} top={view.top} />}
      {asking && <ShapeDialog hand={view.hand} onName={nameShape} onClose={() => setNamingAt(null)} />}
    </>
  );
}
