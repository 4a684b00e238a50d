import { useState } from "react";
import { games } from "../games";
import { Button } from "../ui/Button";
import { Logo } from "../ui/Logo";
import { FriendsDialog } from "./FriendsDialog";
import { GameTile } from "./GameTile";
import styles from "./Home.module.css";
import { Night } from "./Night";
import { rememberedName } from "./name";
import { Problem } from "./Problem";
import { t } from "./text";
import { useNewTable } from "./useNewTable";

export function Home() {
  const [withFriends, setWithFriends] = useState(false);
  const { make, making, problem } = useNewTable();

  function playBot(game: string) {
    const name = rememberedName.read() || t("lobby:unnamed");
    void make({ name, settings: { game }, bots: ["easy"], start: true });
  }

  return (
    <Night>
      <div className={styles.home}>
        <header className={styles.masthead}>
          <h1>
            <Logo className={styles.logo} />
          </h1>
          <p>{t("lobby:home.tagline")}</p>
        </header>
        <Problem text={problem} />
        <div className={styles.games}>
          {Object.entries(games).map(([game, screen]) => (
            <GameTile
              key={game}
              game={game}
              screen={screen}
              busy={making === game}
              onPlay={() => playBot(game)}
            />
          ))}
        </div>
        <Button size="large" icon="friends" className={styles.friends} onClick={() => setWithFriends(true)}>
          {t("lobby:home.friends")}
        </Button>
      </div>
      {withFriends && <FriendsDialog onClose={() => setWithFriends(false)} />}
    </Night>
  );
}
