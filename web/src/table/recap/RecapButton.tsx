import { useState } from "react";
import { t } from "../../locales";
import type { TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import styles from "./Recap.module.css";
import { RecapDialog } from "./RecapDialog";

const PICTURE = "M4 4.5h16v15H4zM4 16.5l5-5 4 4 2.5-2.5 4.5 4.5M15.5 8.5v.1";

export interface RecapProps {
  table: TableView;
  /** It has only a corner to itself. */
  small?: boolean;
}

export function RecapButton({ table, small = false }: RecapProps) {
  // The table as it was at the tap, so that play going on does not redraw the picture.
  const [shown, setShown] = useState<TableView | null>(null);
  return (
    <>
      <Button
        icon={PICTURE}
        className={small ? styles.small : undefined}
        aria-haspopup="dialog"
        onClick={() => setShown(table)}
      >
        {t(small ? "recap:open" : "recap:offer")}
      </Button>
      {shown && <RecapDialog table={shown} onClose={() => setShown(null)} />}
    </>
  );
}
