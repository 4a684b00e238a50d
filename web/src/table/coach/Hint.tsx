import { type RefObject, useEffect } from "react";
import { t } from "../../locales";
import { Button } from "../../ui/Button";
import { useFit } from "../../ui/useFit";
import { Pointer } from "../deferred";
import styles from "./Hint.module.css";
import type { Hint } from "./useHint";

export function HintButton({ hint: { remark, ask, dismiss }, ready }: { hint: Hint; ready: boolean }) {
  return (
    <Button
      variant="quiet"
      icon="bulb"
      className={styles.button}
      data-ready={ready}
      aria-label={t("coach:hint")}
      title={t("coach:hint")}
      aria-expanded={remark !== null}
      onClick={remark ? dismiss : ask}
    />
  );
}

interface Props {
  hint: Hint;
  /** Holds what the hint points at. */
  floor: RefObject<HTMLElement | null>;
  className?: string;
}

/** The coach's answer. It keeps to the bar, so it hides none of the table. A tap or Escape puts it away. */
export function HintNote({ hint: { remark, dismiss }, floor, className }: Props) {
  const box = useFit<HTMLDivElement>(remark);

  useEffect(() => {
    if (!remark) return;
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && dismiss();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [remark, dismiss]);

  return (
    <>
      <div className={className} aria-live="polite" aria-atomic="true">
        {remark && (
          // A new element each time, so that no text moves in place.
          <div key={remark.headline} ref={box} role="note" className={styles.note}>
            <p>
              <strong>{remark.headline}</strong>
              {remark.reason && `. ${remark.reason}`}
            </p>
            <button type="button" className={styles.close} aria-label={t("coach:close")} onClick={dismiss} />
          </div>
        )}
      </div>
      {remark?.targets && <Pointer table={floor} targets={remark.targets} />}
    </>
  );
}
