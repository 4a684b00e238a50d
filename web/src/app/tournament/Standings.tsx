import { Fragment } from "react";
import { currentLanguage, t } from "../../locales";
import type { Entrant } from "../../net/messages";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { PENCIL } from "../../ui/lobbyIcons";
import { Name } from "../../ui/Name";
import styles from "./Board.module.css";
import { lineOf, ranking, type TournamentContext, tablesIn } from "./context";

interface Props {
  context: TournamentContext;
  /** A part of `everyone`. */
  members: Entrant[];
  /** Given if the reader may change anyone. */
  onPick?(member: Entrant): void;
}

/** The ranked, and then those who have no place yet. */
export function everyone({ view }: TournamentContext): Entrant[] {
  return [...ranking(view), ...view.members.filter(({ place }) => !place)];
}

/** Until a table has finished, it is only a list of who is here. */
export function Standings({ context, members, onPick }: Props) {
  const { view, me, hosting } = context;
  const ranked = ranking(view);
  const cut = cutAfter(context);
  const average = new Intl.NumberFormat(currentLanguage(), { maximumFractionDigits: 1 });

  return (
    <table
      className={styles.board}
      aria-label={t(`tournament:tabs.${ranked.length ? "standings" : "players"}`)}
    >
      {ranked.length > 0 && (
        <thead>
          <tr>
            <th scope="col" className={styles.place}>
              <span className="visually-hidden">{t("tournament:standings.place")}</span>
            </th>
            {(["player", "wins", "average", "points"] as const).map((key) => (
              <th key={key} scope="col" data-column={key}>
                {t(`tournament:standings.${key}`)}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {members.map((member) => (
          <Fragment key={member.id}>
            <tr data-you={member === me}>
              {ranked.length > 0 && <td className={styles.place}>{member.place}</td>}
              <th scope="row">
                <Person
                  context={context}
                  member={member}
                  onPick={hosting || member === me ? onPick : undefined}
                />
              </th>
              {ranked.length > 0 && (
                <>
                  <td>{member.place && (member.wins ?? 0)}</td>
                  <td>{member.average != null && average.format(member.average)}</td>
                  <td className={styles.points}>{member.place && (member.points ?? 0)}</td>
                </>
              )}
            </tr>
            {member === cut && (
              <tr className={styles.cut}>
                <td colSpan={5}>
                  {t(
                    view.progress.stage > context.plan.stages
                      ? "tournament:standings.decided"
                      : "tournament:standings.cut",
                  )}
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

/** The last of those who are in the final, or who would be if it began now. */
function cutAfter({ view, plan }: TournamentContext): Entrant | undefined {
  const { status, stage, seating } = view.progress;
  const ranked = ranking(view);
  const final = view.tables.find((table) => table.final)?.lines.map(({ member }) => member);
  const chosen = final ?? (status === "between" && stage === plan.stages ? seating?.[0] : undefined);
  const contenders = ranked.filter(({ id, role }) =>
    chosen ? chosen.includes(id) && role !== "removed" : role === "player",
  );
  const last = contenders.slice(0, plan.table_size).pop();
  return !final && (last === ranked.at(-1) || status === "finished") ? undefined : last;
}

function Person({ context, member, onPick }: Omit<Props, "members"> & { member: Entrant }) {
  const marks = marksOf(context, member).join(" · ");
  const content = (
    <>
      <Avatar
        name={member.name}
        id={member.id}
        away={!member.here && context.view.progress.status !== "finished"}
        size="1.7em"
      />
      <span className={styles.name}>
        <Name name={member.name} />
        {marks && <small>{marks}</small>}
      </span>
    </>
  );
  if (!onPick) return <span className={styles.person}>{content}</span>;
  return (
    <button type="button" className={styles.person} aria-haspopup="dialog" onClick={() => onPick(member)}>
      {content}
      <Icon name={PENCIL} size={14} />
    </button>
  );
}

function marksOf({ view, me }: TournamentContext, member: Entrant): string[] {
  const { id, role, here } = member;
  const table = tablesIn(view).find((one) => lineOf(one, id));
  const over = view.progress.status === "finished";
  const seat =
    table?.status === "playing" && !table.final && t("tournament:standings.at", { number: table.number });
  const marks = [
    member === me && t("lobby:member.you"),
    id === view.progress.organiser && t("tournament:standings.organiser"),
    role !== "player" && !(over && role === "left") && t(`tournament:standings.${role}`),
    role === "player" && !over && !here && t("lobby:member.away"),
    role !== "removed" && seat,
  ];
  return marks.filter((mark): mark is string => Boolean(mark));
}
