import { isolate } from "../../locales";
import type { MemberView } from "../../net/messages";
import { t } from "./text";

/** "Ada, Bola & Chidi". */
export function namesOf(members: MemberView[]): string {
  const names = members.map((member) => isolate(member.name));
  const last = names.pop() ?? "";
  return names.length ? names.join(", ") + t("room:result.and") + last : last;
}
