import { type ReactNode, useLayoutEffect, useRef } from "react";
import styles from "./Card.module.css";

interface Props {
  /** The back shows when there is no face. */
  face?: ReactNode;
  back?: ReactNode;
  /** Where events say that this card is: "deck", "pile", "1" or "1.2". */
  place?: string;
  className?: string;
}

const FLIP = [{ transform: "perspective(600px) rotateY(-90deg)" }, { transform: "perspective(600px)" }];

/** A 5:7 card, `--card-w` wide. It flips when it gains or loses its face. */
export function Card({ face, back, place, className = "" }: Props) {
  const element = useRef<HTMLSpanElement>(null);
  const up = Boolean(face);
  const wasUp = useRef(up);

  useLayoutEffect(() => {
    if (wasUp.current === up) return;
    wasUp.current = up;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    element.current?.animate(FLIP, { duration: 220, easing: "ease-out", composite: "add" });
  }, [up]);

  return (
    <span ref={element} className={`${styles.card} ${className}`} data-place={place} data-up={up} aria-hidden>
      {up ? face : back}
    </span>
  );
}

/** Three cards, fanned out. */
export function CardFan({ children }: { children: ReactNode }) {
  return <span className={styles.fan}>{children}</span>;
}
