import { useRef } from "react";
import { Flights } from "../table/motion";
import { Prompt } from "../table/Prompt";
import type { TableProps } from "../table/screen";
import { Actions } from "./Actions";
import { Baize } from "./Baize";
import { Calls } from "./Calls";
import { CHOREOGRAPHY } from "./choreography";
import { Middle } from "./Middle";
import { type CambioRound, playersAt } from "./round";
import { Seat } from "./Seat";
import { Sightings } from "./Sightings";
import { SnapBanner } from "./SnapBanner";
import styles from "./Table.module.css";
import { useControls } from "./useControls";
import { useKeys } from "./useKeys";
import { useReveal } from "./useReveal";
import { useSteady } from "./useSteady";
import { useTraces } from "./useTraces";
import { promptFor } from "./words";

/** Each deal starts afresh: no look, pick or reveal carries over. */
export function Table(props: TableProps) {
  return <Round key={props.snapshot.table.rounds} {...props} />;
}

function Round({ connection, snapshot }: TableProps) {
  const round = snapshot.round as CambioRound;
  const { view, countdown } = round;
  const players = playersAt(snapshot.table);
  const names = players.map((member) => member?.name ?? "");

  const controls = useControls(connection, round);
  const { traces, looking, putDown } = useTraces(connection, round);
  const reveal = useReveal(view);
  const table = useRef<HTMLDivElement>(null);
  useKeys(table, round.seat);

  const snapping = view.phase === "snapping";
  const prompt = promptFor(round, names, { picking: controls.picking, looking });

  const tap = useSteady((place: string) => {
    // A card that is held up goes down at a tap, unless the tap is a snap: that cannot wait.
    if (traces[place]?.face && !(snapping && controls.isTarget(place))) putDown(place);
    else controls.tap(place);
  });

  return (
    <div ref={table} className={styles.table} data-players={players.length} data-phase={view.phase}>
      <Flights connection={connection} choreography={CHOREOGRAPHY}>
        <Baize snapping={snapping} />
        {snapshot.table.seats.map((id, seat) => (
          <Seat
            key={id}
            seat={seat}
            member={players[seat]}
            round={round}
            roundAt={snapshot.roundAt}
            controls={controls}
            traces={traces}
            reveal={reveal}
            onTap={tap}
          />
        ))}
        <Middle round={round} names={names} controls={controls} />
        <div className={styles.say}>
          <Prompt text={prompt} yours={round.legal.length > 0} notice={controls.notice} />
          {countdown?.kind === "race" && (
            <SnapBanner
              text={controls.notice ?? prompt}
              endsAt={snapshot.roundAt + countdown.left_ms}
              totalMs={countdown.total_ms}
            />
          )}
        </div>
        {round.seat !== null && <Actions ability={view.ability} controls={controls} />}
        <Sightings round={round} names={names} traces={traces} />
        <Calls connection={connection} names={names} />
      </Flights>
    </div>
  );
}
