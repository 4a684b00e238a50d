import { type CSSProperties, memo, type ReactNode } from "react";
import { Card } from "../Card";
import styles from "./Flyer.module.css";
import { FLYER_WIDTH } from "./paths";
import type { Flight } from "./traffic";

export interface Art {
  face(card: string): ReactNode;
  back: ReactNode;
}

const SIZE = { "--card-w": `${FLYER_WIDTH}px` } as CSSProperties;

/** The copy of a card that travels. It has a face only if its event showed one. */
export const Flyer = memo(function Flyer({ flight, art }: { flight: Flight; art: Art }) {
  const { id, source, target, card } = flight;
  return (
    <div className={styles.flyer} style={SIZE} data-flight={id} data-from={source} data-to={target}>
      <Card back={art.back} />
      {card && <Card face={art.face(card)} />}
    </div>
  );
});
