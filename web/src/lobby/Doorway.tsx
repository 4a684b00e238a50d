import type { ReactNode } from "react";
import { Logo } from "../ui/Logo";
import styles from "./Doorway.module.css";
import { LanguageCorner } from "./LanguageCorner";
import { Night } from "./Night";
import { homeUrl } from "./route";

/** A narrow page under the logo, for someone who is not at a table. */
export function Doorway({ children }: { children: ReactNode }) {
  return (
    <Night>
      <LanguageCorner />
      <div className={styles.doorway}>
        <a href={homeUrl()} className={styles.logo}>
          <Logo />
        </a>
        {children}
      </div>
    </Night>
  );
}
