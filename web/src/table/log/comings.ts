import { isolate, t } from "../../locales";
import type { MemberView, TableView } from "../../net/messages";

function change(before: MemberView | undefined, after: MemberView | undefined) {
  const [was, is] = [before?.presence ?? "gone", after?.presence ?? "gone"];
  if (was === is) return null;
  if (was === "gone") return "joined";
  if (is === "gone") return "left";
  if (is === "here") return "back";
  if (is === "stand-in") return "standIn";
  // A stand-in that stops with its round is no news.
  return was === "here" ? "away" : null;
}

/** Who has come or gone between two views of a table, who has become its host, and any pause or new target. */
export function comingsAndGoings(before: TableView, after: TableView, you: number | null): string[] {
  const find = ({ members }: TableView, id: number | null) => members.find((member) => member.id === id);
  const everyone = new Map([...before.members, ...after.members].map(({ id, name }) => [id, isolate(name)]));
  const lines = [...everyone].flatMap(([id, name]) => {
    const kind = id === you ? null : change(find(before, id), find(after, id));
    // A tournament's table is dealt before its players come, so at first none of them has been away.
    const arriving = kind === "back" && after.tournament && find(before, id)?.presence === "away";
    return kind && !(arriving && after.rounds === 1) ? t(`log:people.${kind}`, { name }) : [];
  });
  if (after.host !== null && after.host !== before.host) {
    lines.push(
      t(`log:people.${after.host === you ? "youHost" : "host"}`, { name: everyone.get(after.host) }),
    );
  }
  const { pause } = after;
  if (pause && pause.begun !== before.pause?.begun) {
    lines.push(t(`log:people.${pause.begun ? "paused" : "pausing"}`, { name: everyone.get(pause.by) }));
  }
  if (!pause && before.pause?.begun) lines.push(t("log:people.resumed"));
  if (after.status === "result" && after.settings.target !== before.settings.target) {
    lines.push(t("log:people.target", { count: after.settings.target }));
  }
  return lines;
}
