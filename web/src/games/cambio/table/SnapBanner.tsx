import { Countdown } from "../../../table/Countdown";
import { useFit } from "../../../ui/useFit";
import styles from "./SnapBanner.module.css";

interface Props {
  text: string;
  endsAt: number;
  totalMs: number;
}

/** Stands in for the prompt while the window is open. The prompt still speaks for it. */
export function SnapBanner({ text, endsAt, totalMs }: Props) {
  const box = useFit<HTMLSpanElement>(text);
  return (
    <div className={styles.banner}>
      <span ref={box} className={styles.text} aria-hidden>
        <span key={text}>{text}</span>
      </span>
      <Countdown endsAt={endsAt} totalMs={totalMs} />
    </div>
  );
}
