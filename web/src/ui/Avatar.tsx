import styles from "./Avatar.module.css";
import { Icon } from "./Icon";

const COLOURS = ["#ffb86b", "#7fd6c2", "#f79ac0", "#9dbcff", "#d3e07a", "#cfa8ff", "#ff9c8a"];

interface Props {
  name: string;
  /** The member's id, which picks the colour, so that it is the same on every screen. */
  id?: number;
  bot?: boolean;
  away?: boolean;
  /** Pixels, or any CSS length. */
  size?: number | string;
  className?: string;
}

/** A player's chip. It is decoration: show the name beside it. */
export function Avatar({ name, id = 0, bot = false, away = false, size = 40, className = "" }: Props) {
  return (
    <span
      className={`${styles.avatar} ${className}`}
      style={{ fontSize: size, backgroundColor: COLOURS[id % COLOURS.length] }}
      data-away={away}
      aria-hidden="true"
    >
      {bot ? (
        <Icon name="bot" size="58%" />
      ) : (
        <span className={styles.initial} data-initial={initial(name)} />
      )}
    </span>
  );
}

/** The first letter with its accents, as in Ọ̀la. */
function initial(name: string): string {
  return /\S\p{M}*/u.exec(name)?.[0].toLocaleUpperCase() ?? "";
}
