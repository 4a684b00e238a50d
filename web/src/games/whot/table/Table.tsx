import { useDeferredValue, useMemo, useRef, useState } from "react";
import { onDemand, useLoaded } from "../../../browser/onDemand";
import { isolate, refusalText, t } from "../../../locales";
import type { Refusal } from "../../../net/connection";
import type { WhotView } from "../../../net/messages";
import { Countdown } from "../../../table/Countdown";
import type { TableProps } from "../../../table/game";
import { Flights } from "../../../table/motion/Flights";
import { Prompt } from "../../../table/Prompt";
import { useTempo } from "../../../table/pace/tempo";
import { useMove } from "../../../table/useMove";
import { useRevealed } from "../../../table/useRevealed";
import { useAfterPaint } from "../../../ui/timing";
import { useSize } from "../../../ui/useSize";
import type { Shape } from "../cards";
import { cardsOf } from "./choice";
import { CHOREOGRAPHY } from "./choreography";
import { Demand } from "./Demand";
import { Hand } from "./Hand";
import { LastCard, useLastCard } from "./LastCard";
import { Market } from "./Market";
import { Mat } from "./Mat";
import { Opponents } from "./Opponents";
import { Pile } from "./Pile";
import { memberAt, Player } from "./Player";
import { promptFor, promptForChoice, whyNot, whyNotJoin } from "./prompts";
import { ShapeDialog } from "./ShapeDialog";
import { Shout } from "./Shout";
import { Showdown } from "./Showdown";
import styles from "./Table.module.css";
import { type Arrangement, layOutTable } from "./tableLayout";
import { readStakes, readTurn } from "./turn";
import { useCalls } from "./useCalls";
import { useChoice } from "./useChoice";

/** How long the last card and its call are left on the table. */
export const REVEAL_MS = 2000;

/** Only a table with decking fetches it. */
const TRAY = onDemand(() => import("../decking/Tray"));

const explain = (refusal: Refusal) => refusalText(refusal, "whot", "table");

export function Table(props: TableProps) {
  const frame = useRef<HTMLDivElement>(null);
  const box = useSize(frame);
  // React builds the table in slices, between frames.
  const ready = useDeferredValue(box !== null);
  const { view, seat } = props.snapshot.round;
  const opponents = (view as WhotView).counts.length - (seat === null ? 0 : 1);
  const { arrangement, low, variables } = layOutTable(
    box ?? { width: innerWidth, height: innerHeight },
    opponents,
  );
  return (
    <div
      ref={frame}
      className={styles.frame}
      data-layout={arrangement}
      data-low={low}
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
  drawing,
  arrangement,
  opponents,
}: RoundProps) {
  const turn = useMemo(() => readTurn(round), [round]);
  const { view, seat, plays } = turn;
  const mover = useMove(connection, round.step, explain);
  const chooser = useChoice(turn, round.step, mover);
  const { choosing } = chooser;
  const Tray = useLoaded(table.settings.rules?.decking ? TRAY : undefined)?.Tray;
  const stakes = readStakes(turn, table.settings.rules, chooser.cards.length);
  const lastCard = useLastCard(turn, stakes, mover);
  const { call, said, skip } = useCalls(connection, view.counts.length);
  const tempo = useTempo();
  // The open hands come with the result, so that they know how much room it leaves. A lesson has none.
  const open = useRevealed(table.rounds, view.hands ? REVEAL_MS * tempo + 100 : null) || aside;
  // The question belongs to one step, so it closes by itself if the clock moves for the player.
  const [namingAt, setNamingAt] = useState<number | null>(null);

  const tight = arrangement === "side" || (arrangement === "short" && opponents > 2);

  const yours = seat !== null && turn.active === seat;
  const name = isolate(memberAt(table, turn.active)?.name ?? "");
  const naming = namingAt === round.step;
  const asking = useAfterPaint(naming);
  const asked = choosing ? promptForChoice(chooser, stakes) : promptFor(turn, stakes, name);
  const prompt = mover.slow ? t("table:sending") : drawing ? t("whot:prompt.drawing") : asked;
  const clock = round.countdown && {
    endsAt: roundAt + round.countdown.left_ms,
    totalMs: round.countdown.total_ms,
  };

  const movesWith = (card: string) => plays.filter(({ cards }) => cards[0] === card).map(({ move }) => move);

  function pick(card: string, thrown: boolean) {
    if (chooser.takes(card)) return thrown ? chooser.throwIn(card) : chooser.toggle(card);
    if (choosing) return mover.refuse(whyNotJoin(card, chooser));
    const [move, ...others] = movesWith(card);
    // A shape is always sent, but nobody is asked for one that can no longer matter.
    const wins = view.hand.length === 1 && !stakes.specialLast;
    if (!move) mover.refuse(whyNot("card", turn, name));
    else if (others.length && !wins) setNamingAt(round.step);
    else void mover.send(move);
  }

  function nameShape(shape: Shape) {
    setNamingAt(null);
    const move = movesWith("whot").find((move) => move.endsWith(shape));
    if (move) void mover.send(move);
  }

  function draw() {
    if (choosing) mover.refuse(t("whot:choice.noMarket"));
    else if (turn.draw) void mover.send(turn.draw);
    else mover.refuse(whyNot("market", turn, name));
  }

  return (
    <>
      <Flights feed={connection} choreography={CHOREOGRAPHY}>
        <div
          className={styles.table}
          data-few={opponents <= 2}
          data-semi={Boolean(table.settings.rules?.semi_last_card)}
          data-over={open}
          inert={open}
        >
          <div className={styles.cloth}>
            <div className={styles.mat}>
              <Mat />
            </div>
          </div>
          <Opponents table={table} turn={turn} skip={skip} tight={tight} className={styles.seats} />
          <div className={styles.centre}>
            <Market
              cards={view.deck}
              canDraw={Boolean(turn.draw) && !choosing}
              ends={stakes.drawEnds}
              pressed={mover.pending === turn.draw}
              onDraw={draw}
            />
            <div className={styles.pile}>
              <Pile top={view.top} cards={view.pile} />
              {clock && !turn.announce && !mover.slow && (
                <div className={styles.clock}>
                  <Countdown key={round.step} {...clock} />
                </div>
              )}
            </div>
            <div className={styles.voice}>
              <Demand debt={turn.debt} shape={turn.demand} aside={Boolean(call) || choosing} />
              {call && !choosing && <Shout key={said} call={call} by={memberAt(table, call.seat)?.name} />}
            </div>
          </div>
          <div className={styles.prompt} data-sending={mover.slow}>
            <Prompt text={prompt} yours={yours && !mover.pending} notice={mover.notice || null} />
          </div>
          {seat === null ? (
            <p className={styles.watching}>{t("whot:watching")}</p>
          ) : (
            <>
              <div className={styles.hand}>
                <Hand
                  seat={seat}
                  cards={view.hand}
                  playable={turn.playable}
                  chooser={chooser}
                  yourTurn={yours && !turn.announce}
                  deal={table.rounds}
                  leaving={naming ? ["whot"] : cardsOf(mover.pending ?? "")}
                  onPick={pick}
                />
              </div>
              {choosing && Tray && (
                <div className={styles.choice}>
                  <Tray chooser={chooser} />
                </div>
              )}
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
                <LastCard
                  state={lastCard.state}
                  call={stakes.call}
                  countdown={clock ?? null}
                  onPress={lastCard.press}
                />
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
