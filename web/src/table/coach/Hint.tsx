import { type RefObject, useEffect } from "react";
import type { Connection } from "../../net/connection";
import type { RoundView, TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import { CoachFace } from "../guide/CoachFace";
import { Pointer } from "../guide/Pointer";
import type { GameScreen } from "../screen";
import styles from "./Hint.module.css";
import { t } from "./text";
import { useHint } from "./useHint";

interface Props {
  connection: Connection;
  screen: GameScreen;
  table: TableView;
  round: RoundView;
  /** Holds what the hint points at. */
  floor: RefObject<HTMLElement | null>;
}

/** The bar's button for a hint, and the coach's answer. */
export function Hint({ connection, screen, table, round, floor }: Props) {
  const { remark, ask, dismiss } = useHint(connection, screen, table, round);

  useEffect(() => {
    if (!remark) return;
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && dismiss();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [remark, dismiss]);

  return (
    <>
      <Button
        variant="quiet"
        icon="bulb"
        className={styles.button}
        data-ready={round.legal.length > 0}
        aria-label={t("coach:hint")}
        title={t("coach:hint")}
        aria-expanded={remark !== null}
        onClick={remark ? dismiss : ask}
      />
      <div aria-live="polite" aria-atomic="true">
        {remark && (
          // A new element each time, so that no text moves in place.
          <div key={remark.headline} role="note" className={styles.bubble} onPointerUp={dismiss}>
            <CoachFace className={styles.face} />
            <p>
              <strong>{remark.headline}</strong> {remark.reason}
            </p>
          </div>
        )}
      </div>
      {remark?.targets && <Pointer table={floor} targets={remark.targets} tap />}
    </>
  );
}
