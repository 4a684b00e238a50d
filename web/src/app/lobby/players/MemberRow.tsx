import type { ReactNode } from "react";
import { t } from "../../../locales";
import type { MemberView } from "../../../net/messages";
import { LinkMark } from "../../../table/LinkMark";
import { levelName } from "../../../table/levels";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { Name } from "../../../ui/Name";
import styles from "./MemberRow.module.css";

interface Props {
  member: MemberView;
  you: boolean;
  host: boolean;
  /** Whether a bot's level is worth naming. */
  graded: boolean;
  /** A button. */
  children: ReactNode;
}

export function MemberRow({ member, you, host, graded, children }: Props) {
  const bot = member.bot !== null;
  const away = !bot && member.presence !== "here";
  const tags = [
    you && t("lobby:member.you"),
    host && t("lobby:member.host"),
    member.bot &&
      (graded ? t("lobby:member.graded", { level: levelName(member.bot) }) : t("lobby:member.bot")),
    away && t("lobby:member.away"),
    member.presence === "stand-in" && t("lobby:member.standIn"),
    member.ready && !host && t("lobby:member.ready"),
    member.learning && t("lobby:member.learning"),
    member.watching && t("lobby:member.watching"),
  ];
  return (
    <li className={styles.row} data-you={you}>
      <span className={styles.avatar}>
        <Avatar name={member.name} id={member.id} bot={bot} away={away} size="clamp(26px, 4.2vh, 34px)" />
        {member.poor_link && <LinkMark />}
        {member.ready && !host && (
          <span className={styles.ready}>
            <Icon name="check" size={11} weight={4.5} />
          </span>
        )}
      </span>
      <span className={styles.words}>
        <Name name={member.name} />
        <small>{tags.filter(Boolean).join(" · ")}</small>
      </span>
      {children}
    </li>
  );
}
