import { type SyntheticEvent, useState } from "react";
import { t } from "../../../locales";
import type { StageTable } from "../../../net/messages";
import { useCommand } from "../../../table/useCommand";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Name } from "../../../ui/Name";
import { Problem } from "../../../ui/Problem";
import { TextField } from "../../../ui/TextField";
import { FORFEIT, fullName, memberOf, type TournamentContext } from "../context";
import styles from "./forms.module.css";

const LONGEST_REASON = 200;

interface Props {
  context: TournamentContext;
  table: StageTable;
  onClose(): void;
}

/** New places at a finished table. The points follow from them. */
export function CorrectDialog({ context: { connection, view, plan }, table, onClose }: Props) {
  const { send, busy, problem } = useCommand(connection, "tournament");
  const [places, setPlaces] = useState(table.lines.map(({ place }) => place ?? FORFEIT));
  const [reason, setReason] = useState("");
  const [seats] = useState(
    [...places.keys()].sort((a, b) => (places[a] || Infinity) - (places[b] || Infinity)),
  );
  const seated = !table.final && view.progress.stage > plan.stages;

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!busy && (await send({ type: "correct", table: table.code, places, reason }))) onClose();
  }

  return (
    <Dialog title={t("tournament:correct.title", { table: fullName(table) })} onClose={onClose}>
      <form className={styles.form} onSubmit={submit}>
        <p className={styles.about}>
          {t("tournament:correct.about")} {seated && t("tournament:correct.final")}
        </p>
        {seats.map((seat) => {
          const { name } = memberOf(view, table.lines[seat]?.member ?? null);
          const change = (place: number) =>
            setPlaces(places.map((old, other) => (other === seat ? place : old)));
          return (
            <div key={seat} className={styles.row}>
              <Name name={name} />
              <select
                className={styles.select}
                aria-label={t("tournament:correct.place", { name })}
                value={places[seat]}
                onChange={(event) => change(Number(event.target.value))}
              >
                {[...places.keys()].map((above) => (
                  <option key={above} value={above + 1}>
                    {t("tournament:corrections.place", { place: above + 1 })}
                  </option>
                ))}
                <option value={FORFEIT}>{t("tournament:tables.forfeit")}</option>
              </select>
            </div>
          );
        })}
        <TextField
          label={t("tournament:correct.reason")}
          value={reason}
          onChange={setReason}
          maxLength={LONGEST_REASON}
          autoComplete="off"
          dir="auto"
        />
        <Problem text={problem} />
        <Button type="submit" variant="primary" aria-busy={busy}>
          {t("tournament:correct.save")}
        </Button>
      </form>
    </Dialog>
  );
}
