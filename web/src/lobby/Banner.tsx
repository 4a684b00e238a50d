import type { ReactNode } from "react";
import { games } from "../games";
import styles from "./Banner.module.css";

/** A page's heading on its game's cloth, beside a fan of its cards. */
export function Banner({ game, title, children }: { game: string; title: string; children?: ReactNode }) {
  const Emblem = games[game]?.Emblem;
  return (
    <header className={styles.banner} data-game={game}>
      {children}
      <h1>{title}</h1>
      <span className={styles.emblem} aria-hidden="true">
        {Emblem && <Emblem />}
      </span>
    </header>
  );
}
