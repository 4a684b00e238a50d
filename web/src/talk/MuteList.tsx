import type { MemberView } from "../net/messages";
import { isolate } from "../text";
import styles from "./MuteList.module.css";
import { t } from "./text";
import type { Mutes } from "./useMutes";

export function MuteList({ people, mutes }: { people: MemberView[]; mutes: Mutes }) {
  const rows = [
    { who: "everyone" as const, label: t("talk:mute.everyone") },
    ...people.map(({ id, name }) => ({ who: id, label: t("talk:mute.person", { name: isolate(name) }) })),
  ];
  return (
    <div className={styles.list}>
      {rows.map(({ who, label }) => (
        <label key={who}>
          <span>{label}</span>
          <input type="checkbox" checked={mutes.has(who)} onChange={() => mutes.toggle(who)} />
        </label>
      ))}
    </div>
  );
}
