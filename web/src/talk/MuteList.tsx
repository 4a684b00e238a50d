import { isolate } from "../locales";
import type { MemberView } from "../net/messages";
import styles from "./MuteList.module.css";
import type { Mutes } from "./mutes";
import { t } from "./text";

export function MuteList({ people, mutes }: { people: MemberView[]; mutes: Mutes }) {
  const rows = [
    { who: "everyone" as const, label: t("talk:mute.everyone") },
    ...people.map((who) => ({ who, label: t("talk:mute.person", { name: isolate(who.name) }) })),
  ];
  return (
    <div className={styles.list}>
      {rows.map(({ who, label }) => (
        <label key={label}>
          <span>{label}</span>
          <input type="checkbox" checked={mutes.has(who)} onChange={() => mutes.toggle(who)} />
        </label>
      ))}
    </div>
  );
}
