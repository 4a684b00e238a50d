import type { CSSProperties } from "react";
import { Avatar } from "../../ui/Avatar";
import { Name } from "../../ui/Name";
import styles from "./Podium.module.css";
import { scaled } from "./scale";
import type { Line } from "./standings";
import { Trophy } from "./Trophy";

const NAMED = 2;

/** The first three places. It is a picture: the scoreboard says the same in words. */
export function Podium({ lines }: { lines: Line[] }) {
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
