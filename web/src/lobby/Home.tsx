import { Suspense, useState } from "react";
import { games, guides } from "../games";
import { Button } from "../ui/Button";
import { Logo } from "../ui/Logo";
import { Connecting } from "./Connecting";
import { Extras } from "./Extras";
import { FriendsDialog } from "./FriendsDialog";
import { GameTile } from "./GameTile";
import styles from "./Home.module.css";
import { LanguageCorner } from "./LanguageCorner";
import { LevelCorner } from "./LevelCorner";
import { rememberedLevel } from "./level";
import { Night } from "./Night";
import { rememberedName } from "./name";
import { OpenTables } from "./OpenTables";
import { Problem } from "./Problem";
import { goLearn, homeUrl, readdress, useLearning } from "./route";
import { rememberedSettings } from "./settings/remembered";
import { t } from "./text";
import { useNewTable } from "./useNewTable";
import { useOpenTables } from "./useOpenTables";

export function Home() {
  const [withFriends, setWithFriends] = useState(false);
  const [level, setLevel] = useState(() => rememberedLevel.read() ?? "easy");
  const tables = useOpenTables();
  const learning = useLearning();
  const { make, making, problem } = useNewTable();

  function playBot(game: string) {
    const name = rememberedName.read() || t("lobby:unnamed");
    void make({ name, settings: rememberedSettings(game), bots: [level], start: true });
  }

  const Guide = learning && guides[learning];
  if (Guide) {
    const leave = () => readdress(homeUrl());
    const play = () => {
      leave();
      playBot(learning);
    };
    return (
      <Suspense fallback={<Connecting />}>
        <Guide onDone={leave} onPlay={play} />
      </Suspense>
    );
  }

  return (
    <Night>
      <LevelCorner
        level={level}
        onChange={(chosen) => {
          setLevel(chosen);
          rememberedLevel.write(chosen);
        }}
      />
      <LanguageCorner />
      <div className={styles.home}>
        <header className={styles.masthead}>
          <h1>
            <Logo className={styles.logo} />
          </h1>
          {tables.length ? <OpenTables seats={tables} /> : <p>{t("lobby:home.tagline")}</p>}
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
              onLearn={() => goLearn(game)}
            />
          ))}
        </div>
        <div className={styles.more}>
          <Button size="large" icon="friends" onClick={() => setWithFriends(true)}>
            {t("lobby:home.friends")}
          </Button>
          <Extras />
        </div>
      </div>
      {withFriends && <FriendsDialog onClose={() => setWithFriends(false)} />}
    </Night>
  );
}
