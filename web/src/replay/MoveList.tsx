import { memo, useEffect, useRef } from "react";
import styles from "./MoveList.module.css";
import { Note, type Notes } from "./Note";

export interface Move {
  step: number;
  text: string;
}

interface Props {
  moves: Move[];
  notes?: Notes;
  /** The move on the board. */
  step: number;
  onChoose(step: number): void;
}

/** Moves to jump to. It keeps the present one in view. */
export function MoveList({ moves, notes, step, onChoose }: Props) {
  return (
    <ol className={styles.list}>
      {moves.map((move) => (
        <Row
          key={move.step}
          move={move}
          note={notes?.get(move.step)}
          current={move.step === step}
          onChoose={onChoose}
        />
      ))}
    </ol>
  );
}

const Row = memo(function Row({
  move,
  note,
  current,
  onChoose,
}: { move: Move; note?: string; current: boolean } & Pick<Props, "onChoose">) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!current) return;
    // A dialog round the list opens only after this effect.
    const frame = requestAnimationFrame(() => button.current?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, [current]);
  return (
    <li>
      <button
        ref={button}
        type="button"
        aria-current={current ? "step" : undefined}
        data-costly={note !== undefined}
        onClick={() => onChoose(move.step)}
      >
        <b>{move.step}</b>{" "}
        <span>
          {move.text} {note && <Note text={note} />}
        </span>
      </button>
    </li>
  );
});
