import { Avatar } from "../../ui/Avatar";
import styles from "./Podium.module.css";
import type { Line } from "./standings";
import { Trophy } from "./Trophy";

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
            <div className={styles.faces}>
              {members.map(({ id, name, bot }) => (
                <Avatar key={id} name={name} id={id} bot={bot !== null} size="1em" />
              ))}
            </div>
            <div className={styles.block}>
              <b>{place}</b>
              {members.slice(0, 2).map(({ id, name }) => (
                <bdi key={id}>{name}</bdi>
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}
