import { Countdown } from "../table/Countdown";
import styles from "./SnapBanner.module.css";

interface Props {
  text: string;
  endsAt: number;
  totalMs: number;
}

/** Covers the prompt while the window is open. The prompt still speaks for it. */
export function SnapBanner({ text, endsAt, totalMs }: Props) {
  return (
    <div className={styles.banner}>
      <span className={styles.text} aria-hidden>
        {text}
      </span>
      <Countdown endsAt={endsAt} totalMs={totalMs} />
    </div>
  );
}
