import type { CSSProperties } from "react";
import { t } from "../../locales";
import { Avatar } from "../../ui/Avatar";
import { Name } from "../../ui/Name";
import { namesOf } from "../narration";
import styles from "./Podium.module.css";
import { scaled } from "./Scoreboard";
import type { Line } from "./standings";

const NAMED = 2;

interface Placed {
  place: number;
  member: Pick<Line["member"], "id" | "name" | "bot">;
}

/** The first three places. It is a picture: the scoreboard says the same in words. */
export function Podium({ lines }: { lines: Placed[] }) {
  const places = [...new Set(lines.map((line) => line.place))].filter((place) => place <= 3);
  return (
    <div className={styles.podium} aria-hidden>
      {places.map((place) => {
        const members = lines.flatMap((line) => (line.place === place ? line.member : []));
        return (
          <div key={place} className={styles.step} data-rank={place}>
            {place === 1 && <Trophy className={styles.trophy} />}
            <div className={styles.faces} style={{ "--count": members.length } as CSSProperties}>
              {members.map(({ id, name, bot }) => (
                <Avatar key={id} name={name} id={id} bot={bot !== null} size="1em" />
              ))}
            </div>
            <div className={styles.block}>
              <b>{place}</b>
              {members.slice(0, members.length > NAMED ? 1 : NAMED).map(({ id, name }) => (
                <span key={id} style={scaled(name, 7)}>
                  <Name name={name} />
                </span>
              ))}
              {members.length > NAMED && <span>+{members.length - 1}</span>}
            </div>
          </div>
        );
      })}
    </div>
  );
}

interface ChampionsProps {
  /** For the headline. */
  id: string;
  lines: Line[];
  you: number | null;
}

export function Champions({ id, lines, you }: ChampionsProps) {
  const champions = lines.flatMap((line) => (line.champion ? line.member : []));
  const who = champions.length > 1 ? "shared" : champions[0]?.id === you ? "youWin" : "wins";
  return (
    <div className={styles.champions}>
      <Podium lines={lines} />
      <h2 id={id}>{t(`frame:match.${who}`, { names: namesOf(champions) })}</h2>
    </div>
  );
}

function Trophy({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 100 100" className={className} aria-hidden="true">
      <path
        d="M27 18H9c0 20 8 29 25 31M73 18h18c0 20-8 29-25 31"
        fill="none"
        stroke="#e09b26"
        strokeWidth="6"
        strokeLinejoin="round"
      />
      <path d="M45 58h10c0 12 2 18 11 23H34c9-5 11-11 11-23z" fill="#e09b26" />
      <path d="M24 9h52v19c0 21-10 35-26 35S24 49 24 28z" fill="#ffc24b" />
      <path d="M66 9h10v19c0 21-10 35-26 35 11-7 16-20 16-35z" fill="#eea82f" />
      <path d="M31 18v10c0 8 2 15 5 19" fill="none" stroke="#fff1c4" strokeWidth="3" strokeLinecap="round" />
      <rect x="20" y="4" width="60" height="8" rx="4" fill="#ffdf94" />
      <path d="M50 21l3.8 8.2 9 1-6.7 6.2 1.8 8.8-7.9-4.4-7.9 4.4 1.8-8.8-6.7-6.2 9-1z" fill="#7d1128" />
      <rect x="30" y="78" width="40" height="6" rx="2" fill="#ffc24b" />
      <rect x="24" y="83" width="52" height="15" rx="3" fill="#7d1128" />
      <rect x="39" y="88" width="22" height="5" rx="1.5" fill="#ffdf94" />
    </svg>
  );
}
