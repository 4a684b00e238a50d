import type { ReactNode } from "react";
import { Logo } from "../ui/Logo";
import styles from "./Doorway.module.css";
import { Night } from "./Night";
import { homeUrl } from "./route";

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
