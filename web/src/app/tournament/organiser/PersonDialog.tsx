import { type SyntheticEvent, useId, useState } from "react";
import { isolate, t } from "../../../locales";
import type { Unnumbered } from "../../../net/connection";
import type { Entrant, TournamentCommand } from "../../../net/messages";
import { useCommand } from "../../../table/useCommand";
import { LONGEST_NAME } from "../../../table/yourName";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Problem";
import { Switch } from "../../../ui/Switch";
import { TextField } from "../../../ui/TextField";
import { memberOf, type TournamentContext } from "../context";
import hall from "../Hall.module.css";
import styles from "./forms.module.css";

interface Props {
  context: TournamentContext;
  member: Entrant;
  onClose(): void;
}

type Order = Unnumbered<TournamentCommand>;

/** What the organiser can do about one person, or a player about themselves. */
export function PersonDialog({ context, member, onClose }: Props) {
  const { connection, view, me, hosting } = context;
  const { send, problem } = useCommand(connection, "tournament");
  const [name, setName] = useState(member.name);
  const [asking, setAsking] = useState<"remove" | "appoint" | null>(null);
  const self = member.id === me?.id;
  const watch = member.role === "watcher";
  const gone = member.role === "left" || member.role === "removed";

  async function order(command: Order) {
    setAsking(null);
    if (await send(command)) onClose();
  }

  function rename(event: SyntheticEvent) {
    event.preventDefault();
    void order(hosting ? { type: "rename", member: member.id, name } : { type: "join", name, watch });
  }

  if (asking) {
    const values = { name: isolate(member.name) };
    const removing = asking === "remove";
    return (
      <Confirm
        title={t(removing ? "lobby:remove.title" : "tournament:person.appointTitle", values)}
        warning={t(`tournament:person.${asking}Warning`)}
        cancel={t("tournament:person.cancel")}
        action={t(removing ? "lobby:remove.confirm" : "tournament:person.appoint")}
        onConfirm={() => order({ type: asking, member: member.id })}
        onClose={() => setAsking(null)}
      />
    );
  }

  return (
    <Dialog title={member.name} onClose={onClose}>
      {(hosting || view.progress.status === "lobby") && (
        <form className={hall.join} onSubmit={rename}>
          <TextField
            label={t("tournament:person.name")}
            value={name}
            onChange={setName}
            maxLength={LONGEST_NAME}
            autoComplete="off"
            dir="auto"
            required
          />
          {/* The field would bring up a keyboard, over the other choices. */}
          <Button type="submit" data-autofocus>
            {t("tournament:person.rename")}
          </Button>
        </form>
      )}
      {hosting && <SeatPicker context={context} member={member} onPick={order} />}
      {self && view.progress.status !== "finished" && (
        <Switch
          label={t("tournament:person.playing")}
          about={t("tournament:person.playingAbout")}
          on={!watch}
          onChange={(playing) => send({ type: "join", name: member.name, watch: !playing })}
        />
      )}
      <Problem text={problem} />
      {hosting && !self && member.role !== "removed" && (
        <div className={styles.ways}>
          {!gone && (
            <Button icon="crown" onClick={() => setAsking("appoint")}>
              {t("tournament:person.appoint")}
            </Button>
          )}
          <Button variant="danger" onClick={() => setAsking("remove")}>
            {t("lobby:remove.confirm")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

/** Tables stay even, so a move is a swap unless the other table is smaller. */
function SeatPicker({
  context: { view },
  member,
  onPick,
}: Omit<Props, "onClose"> & { onPick(order: Order): void }) {
  const id = useId();
  const { seating = [] } = view.progress;
  const here = seating.find((table) => table.includes(member.id));
  if (!here || seating.length < 2) return null;

  function pick(value: string) {
    const [table = 0, swap] = value.split(" ").map(Number);
    onPick({ type: "reseat", member: member.id, table, swap });
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{t("tournament:person.move", { number: seating.indexOf(here) + 1 })}</label>
      <select id={id} className={styles.select} value="" onChange={(event) => pick(event.target.value)}>
        <option value="">{t("tournament:person.choose")}</option>
        {[...seating.entries()].map(
          ([index, table]) =>
            table !== here && (
              <optgroup key={index} label={t("tournament:table", { number: index + 1 })}>
                {table.length < here.length && (
                  <option value={index + 1}>{t("tournament:person.moveTo")}</option>
                )}
                {table.map((other) => (
                  <option key={other} value={`${index + 1} ${other}`}>
                    {t("tournament:person.swap", { name: isolate(memberOf(view, other).name) })}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
    </div>
  );
}
