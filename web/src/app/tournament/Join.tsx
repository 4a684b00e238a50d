import { type SyntheticEvent, useCallback, useEffect } from "react";
import { isolate, t } from "../../locales";
import { takeCarried } from "../../net/route";
import type { SeatLink } from "../../net/useSeat";
import { useCommand } from "../../table/useCommand";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { NameField } from "../NameField";
import { rememberName, useName } from "../name";
import { useKnownSeats } from "../useKnownSeats";
import { useOfferedSeats } from "../visit/Outside";
import type { TournamentContext } from "./context";
import styles from "./Hall.module.css";

export type SeatChoice = Omit<SeatLink<unknown>, "connection">;

/** The way in for a visitor, or why there is none. A place that this browser has is offered first. */
export function Door({ context, seat }: { context: TournamentContext; seat: SeatChoice }) {
  const { door } = context.view.progress;
  const { seats } = useKnownSeats(context.code);
  const offered = useOfferedSeats(seats) ?? [];
  const open = door === "open" || door === "late";
  return (
    <section className={styles.card}>
      {offered.map(({ token, name }) => (
        <Button
          key={token}
          variant="primary"
          size="large"
          icon="again"
          onClick={() => seat.reconnectAs(token)}
        >
          {t("lobby:join.resume", { name: isolate(name) })}
        </Button>
      ))}
      <Problem text={seat.moving ? t("lobby:move.lapsed") : null} />
      <p role="status">{t(open && seats.length ? "tournament:door.other" : `tournament:door.${door}`)}</p>
      {open && <JoinForm context={context} taken={seats.map(({ name }) => name)} />}
    </section>
  );
}

/** `taken` are the names that this browser already plays under here. */
export function JoinForm({ context, taken = [] }: { context: TournamentContext; taken?: string[] }) {
  const { connection, view, me } = context;
  const [name, setName] = useName(taken);
  const { send, busy, problem } = useCommand(connection, "tournament");
  const first = !me && !taken.length;

  const join = useCallback(
    async (name: string) => {
      if (await send({ type: "join", name })) rememberName(name);
    },
    [send],
  );

  useEffect(() => {
    const { joinAs } = takeCarried();
    // A name that is here already may be this person's own, from another browser.
    if (joinAs && first && !view.members.some((member) => member.name === joinAs)) void join(joinAs);
  }, [join, first, view]);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!busy) void join(name);
  }

  return (
    <>
      <form className={styles.join} onSubmit={submit}>
        <NameField value={name} onChange={setName} />
        <Button type="submit" variant={first ? "primary" : "secondary"} aria-busy={busy}>
          {t("lobby:join.join")}
        </Button>
      </form>
      <Problem text={problem} />
    </>
  );
}
