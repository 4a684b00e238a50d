import { useId, useState } from "react";
import { refusalText, t } from "../../../locales";
import type { Plan } from "../../../net/messages";
import { SettingsDialog } from "../../../table/options/SettingsDialog";
import field from "../../../table/pace/SpeedField.module.css";
import { useCommand } from "../../../table/useCommand";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Problem";
import { Switch } from "../../../ui/Switch";
import { GamePicker } from "../../GamePicker";
import { games } from "../../games";
import { RulesLink } from "../../rules/RulesLink";
import { rememberedSettings } from "../../settings/remembered";
import type { TournamentContext } from "../context";

const OFFERED = {
  table_size: [2, 3, 4, 5, 6],
  stages: [1, 2, 3, 4, 5, 6],
  rounds: [1, 2, 3, 4, 5],
  minutes: [5, 10, 15, 20, 30],
};

/** Each change goes to the tournament at once. After the start, only its length and its breaks can change. */
export function PlanDialog({ context, onClose }: { context: TournamentContext; onClose(): void }) {
  const { connection, view } = context;
  const { status, stage, problem: obstacle } = view.progress;
  const [unanswered, setUnanswered] = useState<Required<Plan> | null>(null);
  const { send, problem } = useCommand(connection, "tournament");
  const plan = unanswered ?? context.plan;
  const { turn_seconds, untimed, speed } = plan.settings;

  async function change(changes: Partial<Plan>) {
    const next = { ...plan, ...changes };
    setUnanswered(next);
    await send({ type: "plan", plan: next });
    setUnanswered((latest) => (latest === next ? null : latest));
  }

  function numbers(name: keyof typeof OFFERED, about?: string, least = 0) {
    const offered = [...new Set([...OFFERED[name], plan[name], least])].filter(
      (value) => value && value >= least,
    );
    return (
      <Numbers
        label={t(`tournament:plan.${name === "table_size" ? "size" : name}`)}
        about={about}
        offered={offered.sort((a, b) => a - b)}
        value={plan[name]}
        onChange={(value) => change({ [name]: value })}
      />
    );
  }

  const automatic = (
    <Switch
      label={t("tournament:plan.automatic")}
      about={t("tournament:plan.automaticAbout")}
      on={plan.automatic}
      onChange={(on) => change({ automatic: on })}
    />
  );

  if (status !== "lobby") {
    return (
      <Dialog title={t("tournament:plan.title")} onClose={onClose}>
        {stage <= context.plan.stages && numbers("stages", undefined, stage)}
        {numbers("minutes", t("tournament:plan.later"))}
        {automatic}
        <Problem text={problem} />
        <Button variant="primary" icon="check" onClick={onClose}>
          {t("lobby:settings.done")}
        </Button>
      </Dialog>
    );
  }

  const unseatable =
    obstacle && obstacle.code !== "too-few-players" ? refusalText(obstacle, "tournament") : null;
  return (
    <SettingsDialog
      title={t("tournament:plan.title")}
      game={games[plan.settings.game] ?? context.game}
      settings={plan.settings}
      problem={problem ?? unseatable}
      Link={RulesLink}
      matchless
      onChange={(settings) => change({ settings })}
      onClose={onClose}
    >
      <GamePicker
        value={plan.settings.game}
        onChange={(game) =>
          change({ settings: { ...rememberedSettings(game), turn_seconds, untimed, speed } })
        }
      />
      {numbers("table_size")}
      {numbers("stages")}
      {numbers("rounds")}
      {numbers("minutes", t("tournament:plan.length", { minutes: plan.minutes * (plan.stages + 1) }))}
      {automatic}
    </SettingsDialog>
  );
}

interface NumbersProps {
  label: string;
  about?: string;
  offered: number[];
  value: number;
  onChange(value: number): void;
}

function Numbers({ label, about, offered, value, onChange }: NumbersProps) {
  const id = useId();
  return (
    <fieldset className={field.field}>
      <legend>{label}</legend>
      <p>{about}</p>
      <div>
        {offered.map((one) => (
          <Choice key={one} group={id} chosen={one === value} onChoose={() => onChange(one)}>
            {one}
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}
