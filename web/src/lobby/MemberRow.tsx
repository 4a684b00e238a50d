import type { MemberView } from "../net/messages";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import styles from "./MemberRow.module.css";
import { t } from "./text";

interface Props {
  member: MemberView;
  you: boolean;
  host: boolean;
  onRemove?: () => void;
}

export function MemberRow({ member, you, host, onRemove }: Props) {
  const bot = member.bot !== null;
  const away = !bot && member.presence !== "here";
  const tags = [
    you && t("lobby:member.you"),
    host && t("lobby:member.host"),
    bot && t("lobby:member.bot"),
    away && t("lobby:member.away"),
    member.watching && t("lobby:member.watching"),
  ];
  return (
    <li className={styles.row} data-you={you}>
      <Avatar name={member.name} id={member.id} bot={bot} away={away} size={32} />
      <span className={styles.words}>
        <bdi>{member.name}</bdi>
        <small>{tags.filter(Boolean).join(" · ")}</small>
      </span>
      {onRemove && (
        <Button
          variant="quiet"
          icon="close"
          aria-label={t("lobby:table.remove", { name: member.name })}
          onClick={onRemove}
        />
      )}
    </li>
  );
}
