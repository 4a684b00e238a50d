import type { ReactNode } from "react";
import { homeUrl } from "../net/route";
import { Logo } from "../ui/Logo";
import { Night } from "../ui/Night";
import styles from "./Doorway.module.css";

const logo = (className?: string) => (
  <a href={homeUrl()} className={className}>
    <Logo />
  </a>
);

/** A narrow page for someone who is not at a table. Its logo moves to the corner where height is short. */
export function Doorway({ children }: { children: ReactNode }) {
  return (
    <Night corner={logo(styles.small)}>
      <div className={styles.doorway}>
        {logo(styles.large)}
        {children}
      </div>
    </Night>
  );
}
