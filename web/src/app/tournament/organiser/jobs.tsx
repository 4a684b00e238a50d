/** The organiser's jobs that take one tap. */

import { t } from "../../../locales";
import { useCommand } from "../../../table/useCommand";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Name } from "../../../ui/Name";
import { Problem } from "../../../ui/Problem";
import { latecomersIn, type TournamentContext } from "../context";
import hall from "../Hall.module.css";
import styles from "./forms.module.css";

export function Latecomers({ context: { connection, view } }: { context: TournamentContext }) {
  const { send, problem } = useCommand(connection, "tournament");
  const waiting = latecomersIn(view);
  if (!waiting.length || view.progress.status === "finished") return null;
  return (
    <section className={hall.card} aria-live="polite">
      <h2>{t("tournament:late.title")}</h2>
      {waiting.map(({ id, name }) => (
        <div key={id} className={styles.row}>
          <Name name={name} />
          <Button
            variant="quiet"
            icon="close"
            aria-label={t("lobby:table.remove", { name })}
            onClick={() => send({ type: "remove", member: id })}
          />
          <Button
            variant="primary"
            aria-label={t("tournament:late.admitName", { name })}
            onClick={() => send({ type: "let-in", member: id })}
          >
            {t("tournament:late.admit")}
          </Button>
        </div>
      ))}
      <Problem text={problem} />
    </section>
  );
}

export function CallTimeDialog({ context, onClose }: { context: TournamentContext; onClose(): void }) {
  const { connection, view } = context;
  const { send, problem } = useCommand(connection, "tournament");
  return (
    <Confirm
      title={t("tournament:menu.callTitle")}
      warning={problem ?? t("tournament:menu.callWarning")}
      cancel={t("tournament:person.cancel")}
      action={t("tournament:menu.callTime")}
      onConfirm={async () => (await send({ type: "call-time", stage: view.progress.stage })) && onClose()}
      onClose={onClose}
    />
  );
}
