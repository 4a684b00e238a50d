import {
  type CSSProperties,
  Fragment,
  useCallback,
  useDeferredValue,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { TableProps } from "../../../table/game";
import { Flights } from "../../../table/motion/Flights";
import { playersAt } from "../../../table/narration";
import { Prompt } from "../../../table/Prompt";
import { type Size, useSize } from "../../../ui/useSize";
import { Actions } from "./Actions";
import { Calls } from "./Calls";
import { CHOREOGRAPHY } from "./choreography";
import { Enlarged, useEnlarged } from "./Enlarged";
import type { Play } from "./Hand";
import { layOutHand, pack } from "./handLayout";
import { type Box, layOutResult, layOutTable, styleOf } from "./layout";
import { Middle } from "./Middle";
import { promptFor } from "./prompts";
import { useReveal } from "./reveal";
import { actors, type CambioRound } from "./round";
import { Seat } from "./Seat";
import { Sightings } from "./Sightings";
import { SnapBanner } from "./SnapBanner";
import { layOutSquare } from "./square";
import styles from "./Table.module.css";
import { useControls } from "./useControls";
import { useKeys } from "./useKeys";
import { useSwapper } from "./useSwapper";
import { useTraces } from "./useTraces";

export function Table(props: TableProps) {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  // React builds the table in slices, between frames.
  const ready = useDeferredValue(room !== null);
  return (
    <div ref={frame} className={styles.frame} data-aside={props.aside}>
      {/* Each deal starts afresh: no look, pick or reveal carries over. */}
      {room && ready && <Round key={props.snapshot.table.rounds} room={room} {...props} />}
    </div>
  );
}

function Round({ connection, snapshot, aside, room }: TableProps & { room: Size }) {
  const round = snapshot.round as CambioRound;
  const { view, countdown } = round;
  const { roundAt } = snapshot;
  const players = playersAt(snapshot.table);
  const names = players.map((member) => member?.name ?? "");
  // The host may change the rules for the next round while this one is still on the table.
  const [rules] = useState(snapshot.table.settings.rules);
  const square = rules?.opening === "nearest";

  const { traces, looking, putDown } = useTraces(connection, snapshot.table.rounds);
  const controls = useControls(connection, round, snapshot, traces);
  const reveal = useReveal(round, aside);
  const play: Play = { round, controls, traces, reveal, onTap: useSteady(controls.tap) };
  const table = useRef<HTMLDivElement>(null);
  useKeys(table, round.seat, play.onTap, useSteady<void>(controls.pass));

  // A table that has to scroll starts at the player's own end.
  useLayoutEffect(() => {
    table.current?.scrollIntoView(false);
  }, []);

  const layout = aside
    ? layOutResult(room, players.length, square)
    : layOutTable(room, players.length, round.seat !== null, square);
  const { plate, widest, middle, say, actions } = layout;
  const seats = view.slots.map(({ length }, seat) => {
    // A watcher finds seat 0 at the bottom of the screen.
    const position = (seat - (round.seat ?? 0) + players.length) % players.length;
    const box = layout.hands[position] as Box;
    const inside = { width: box.width - 2 * layout.margin, height: box.height - plate - layout.margin + 2 };
    const card = position === 0 ? widest.near : widest.far;
    const owner = position === 0 ? "bottom" : "top";
    if (layout.square) return { seat, box, hand: layOutSquare(length, inside, card, owner, aside ? 0 : 2) };
    const hand = aside ? pack(length, inside, card) : layOutHand(length, inside, card, seat === round.seat);
    return { seat, box, hand };
  });
  const enlarged = useEnlarged(play, (seat) => !aside && Boolean(seats[seat]?.hand.crowded));

  const swapper = useSwapper(connection, round);
  const active = swapper === null ? actors(round, players) : [swapper];
  const prompt = promptFor(round, names, active, { ...controls, looking, stake: reveal.stake });
  const racing = countdown?.kind === "race";
  const style = { height: layout.height, "--plate": `${plate}px` } as CSSProperties;

  return (
    <div ref={table} className={styles.table} style={style} data-roomy={layout.roomy} data-phase={view.phase}>
      <Flights feed={connection} choreography={CHOREOGRAPHY}>
        {/* The hands are drawn anew beside the result, since moving them would be a layout shift. */}
        <Fragment key={aside ? `${room.width} ${room.height}` : "in play"}>
          {!aside && <Baize snapping={view.phase === "snapping"} />}
          {seats.map(({ seat, box, hand }) => (
            <Seat
              key={seat}
              seat={seat}
              member={players[seat]}
              play={play}
              roundAt={roundAt}
              active={active.includes(seat)}
              box={box}
              plate={plate}
              layout={hand}
              onEnlarge={aside ? undefined : () => enlarged.open(seat)}
            />
          ))}
        </Fragment>
        {middle && <Middle box={middle} round={round} names={names} controls={controls} />}
        {say && (
          <div className={styles.say} style={styleOf(say)}>
            <Calls connection={connection} names={names} />
            <div className={racing ? "visually-hidden" : styles.prompt}>
              <Prompt
                text={prompt}
                yours={round.legal.length > 0 && !controls.closing && !controls.sent}
                notice={controls.notice}
              />
            </div>
            {racing && (
              <SnapBanner
                text={controls.notice ?? prompt}
                endsAt={roundAt + countdown.left_ms}
                totalMs={countdown.total_ms}
              />
            )}
          </div>
        )}
        {actions && round.seat !== null && (
          <Actions
            box={actions}
            ability={view.ability}
            stakes={Boolean(rules?.call_stakes)}
            controls={controls}
            onPutDown={looking ? () => putDown() : undefined}
          />
        )}
        <Sightings round={round} names={names} traces={traces} square={layout.square} />
        {enlarged.seat !== undefined && (
          <Enlarged
            seat={enlarged.seat}
            name={names[enlarged.seat] ?? ""}
            play={play}
            owner={seats[enlarged.seat]?.hand.owner}
            prompt={prompt}
            onClose={enlarged.close}
          />
        )}
      </Flights>
    </div>
  );
}

/** One unchanging function that calls the latest `handler`, so that the slots it is given to are not redrawn. */
function useSteady<Value>(handler: (value: Value) => void): (value: Value) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((value) => latest.current(value), []);
}

/** The brass inlay behind the cards. Its edge glows while the snap window is open. */
function Baize({ snapping }: { snapping: boolean }) {
  return <div className={styles.baize} data-snapping={snapping} />;
}
