/** The organiser's jobs that take one tap. */

import { t } from "../../../locales";
import { useCommand } from "../../../table/useCommand";
import { Button } from "../../../ui/Button";
import { Name } from "../../../ui/Name";
import { Problem } from "../../../ui/Problem";
import { Question } from "../../../ui/Question";
import type { TournamentContext } from "../context";
import hall from "../Hall.module.css";
import styles from "./forms.module.css";

export function Latecomers({ context: { connection, view } }: { context: TournamentContext }) {
  const { send, problem } = useCommand(connection, "tournament");
  const waiting = view.members.filter(({ role }) => role === "latecomer");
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

interface ConfirmProps {
  title: string;
  warning: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ title, warning, action, onConfirm, onClose }: ConfirmProps) {
  return (
    <Question title={title} warning={warning} onClose={onClose}>
      <Button data-autofocus onClick={onClose}>
        {t("tournament:person.cancel")}
      </Button>
      <Button variant="danger" onClick={onConfirm}>
        {action}
      </Button>
    </Question>
  );
}

export function CallTimeDialog({ context, onClose }: { context: TournamentContext; onClose(): void }) {
  const { connection, view } = context;
  const { send, problem } = useCommand(connection, "tournament");
  return (
    <Confirm
      title={t("tournament:menu.callTitle")}
      warning={problem ?? t("tournament:menu.callWarning")}
      action={t("tournament:menu.callTime")}
      onConfirm={async () => (await send({ type: "call-time", stage: view.progress.stage })) && onClose()}
      onClose={onClose}
    />
  );
}
