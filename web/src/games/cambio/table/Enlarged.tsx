import { useEffect, useRef, useState } from "react";
import { isolate, t } from "../../../locales";
import { Prompt } from "../../../table/Prompt";
import { Dialog } from "../../../ui/Dialog";
import { useSize } from "../../../ui/useSize";
import styles from "./Enlarged.module.css";
import { Hand, type Play } from "./Hand";
import type { HandLayout, Side } from "./handLayout";
import { seatOf } from "./round";
import { layOutSquare } from "./square";

const NARROWEST = 48;
const WIDEST = 64;

/**
 * Which hand is enlarged. One that was opened to aim at closes when the moment passes, and a crowded one opens
 * by itself to show a card that the player is looking at.
 */
export function useEnlarged({ round: { view }, traces }: Play, isCrowded: (seat: number) => boolean) {
  const moment = `${view.phase} ${view.turn}`;
  const [open, setOpen] = useState<{ seat: number; moment?: string } | null>(null);
  if (open?.moment && open.moment !== moment) setOpen(null);

  const looks = Object.keys(traces).filter((place) => traces[place]?.face && traces[place].mark !== "miss");
  const lookedAt = looks.map(seatOf).find(isCrowded);
  useEffect(() => setOpen(lookedAt === undefined ? null : { seat: lookedAt }), [lookedAt]);

  return { seat: open?.seat, open: (seat: number) => setOpen({ seat, moment }), close: () => setOpen(null) };
}

/** A square keeps its shape, as long as that leaves room for a finger. */
function spread(count: number, width: number, owner?: Side): HandLayout {
  const square = owner && layOutSquare(count, { width, height: 2.4 * WIDEST }, WIDEST, owner, 0);
  if (square && !square.crowded) {
    return {
      ...square,
      spots: square.spots.map((spot) => ({ ...spot, x: spot.x + (width - square.width) / 2 })),
    };
  }
  const columns = Math.max(1, Math.min(count, Math.floor(width / NARROWEST)));
  const pitch = Math.min(WIDEST, width / columns);
  const card = pitch - 6;
  const height = card * 1.4 + 6;
  const spots = Array.from({ length: count }, (_, n) => ({
    x: (width - pitch * columns) / 2 + (n % columns) * pitch,
    y: Math.floor(n / columns) * height,
    width: pitch,
    height,
    card,
  }));
  const used = Math.ceil(count / columns) * height;
  return { width, height: used, used, card, spots, crowded: false };
}

interface Props {
  seat: number;
  name: string;
  play: Play;
  /** Given where the cards lie in a square. */
  owner?: Side;
  prompt: string;
  onClose(): void;
}

/** A hand that is too crowded to tap on the table, laid out with room for a finger on each card. */
export function Enlarged({ seat, name, play, owner, prompt, onClose }: Props) {
  const { round, controls } = play;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const layout = spread(round.view.slots[seat]?.length ?? 0, size?.width || 280, owner);

  function onTap(place: string) {
    // The opening look takes two cards of this one hand.
    const firstOfTwo = round.view.phase === "opening" && !controls.picking;
    if (controls.meaningOf(place) && !firstOfTwo) onClose();
    play.onTap(place);
  }

  return (
    <Dialog
      inPlay
      title={seat === round.seat ? t("cambio:yourHand") : t("cambio:hand", { name: isolate(name) })}
      className={styles.dialog}
      onClose={onClose}
    >
      <div ref={box} className={styles.cards} style={{ height: layout.height }}>
        <Hand seat={seat} name={name} play={{ ...play, onTap }} layout={layout} />
      </div>
      <div className={styles.prompt}>
        <Prompt text={prompt} yours={round.legal.length > 0} notice={controls.notice} />
      </div>
    </Dialog>
  );
}
