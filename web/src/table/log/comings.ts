import { isolate } from "../../locales";
import type { MemberView, TableView } from "../../net/messages";
import { t } from "./text";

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

/** Who has come or gone between two views of a table, and who has become its host. */
export function comingsAndGoings(before: TableView, after: TableView, you: number | null): string[] {
  const find = ({ members }: TableView, id: number | null) => members.find((member) => member.id === id);
  const everyone = new Map([...before.members, ...after.members].map(({ id, name }) => [id, isolate(name)]));
  const lines = [...everyone].flatMap(([id, name]) => {
    const kind = id === you ? null : change(find(before, id), find(after, id));
    return kind ? t(`log:people.${kind}`, { name }) : [];
  });
  if (after.host !== null && after.host !== before.host) {
    lines.push(
      t(`log:people.${after.host === you ? "youHost" : "host"}`, { name: everyone.get(after.host) }),
    );
  }
  return lines;
}
