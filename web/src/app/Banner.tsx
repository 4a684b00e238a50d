import type { ReactNode } from "react";
import styles from "./Banner.module.css";
import { games } from "./games";

interface Props {
  game: string;
  title: string;
  before?: ReactNode;
  after?: ReactNode;
}

/** A page's heading on its game's cloth, beside a fan of its cards. */
export function Banner({ game, title, before, after }: Props) {
  const Emblem = games[game]?.Emblem;
  return (
    <header className={styles.banner} data-game={game}>
      {before}
      <h1>{title}</h1>
      <span className={styles.emblem} aria-hidden="true">
        {Emblem && <Emblem />}
      </span>
      {after && <div className={styles.after}>{after}</div>}
    </header>
  );
}
