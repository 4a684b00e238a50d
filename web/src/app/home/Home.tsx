import { useState } from "react";
import { preload, useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import { FROM_FILE, follow, goLearn, replayUrl, stopLearning, useLearning } from "../../net/route";
import type { Game } from "../../table/game";
import { LEVELS, type Level, levelName } from "../../table/levels";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Logo } from "../../ui/Logo";
import { Night } from "../../ui/Night";
import { PillSelect } from "../../ui/PillSelect";
import { Problem } from "../../ui/Problem";
import { Connecting } from "../Connecting";
import { games } from "../games";
import { FriendsDialog, JoinDialog, LESSON, LOBBY, SoloSettings } from "../parts";
import { StorageWarning } from "../StorageWarning";
import { rememberedSettings } from "../settings/remembered";
import { useKnownSeats } from "../useKnownSeats";
import { GameTile } from "./GameTile";
import styles from "./Home.module.css";
import { OpenTables } from "./OpenTables";
import { chosenLevel, rememberedLevel, useNewTable } from "./useNewTable";

export function Home() {
  const [open, setOpen] = useState<"friends" | "code" | null>(null);
  const [setting, setSetting] = useState<string | null>(null);
  const [level, setLevel] = useState(chosenLevel);
  const { seats, removedFrom, drop } = useKnownSeats();
  const learning = useLearning();
  const { playBot, making, problem } = useNewTable();
  const close = () => setOpen(null);

  function gather() {
    setOpen("friends");
    preload(LOBBY);
  }

  const taught = games[learning ?? ""];
  if (taught?.lesson) {
    // A lesson teaches its game's first preset, whatever this browser last played.
    const play = () => {
      stopLearning();
      playBot({ game: taught.id }, level);
    };
    return <Learning game={taught} onPlay={play} />;
  }

  return (
    <Night
      corner={
        <LevelPicker
          level={level}
          onChange={(chosen) => {
            setLevel(chosen);
            rememberedLevel.write(chosen);
          }}
        />
      }
    >
      <div className={styles.home} aria-hidden={open ? true : undefined}>
        <header className={styles.masthead}>
          <h1>
            <Logo className={styles.logo} />
          </h1>
          {seats.length === 0 && <p className={styles.tagline}>{t("lobby:home.tagline")}</p>}
        </header>
        <StorageWarning />
        <Problem text={problem ?? (removedFrom && t("lobby:home.removed", { code: removedFrom }))} />
        {seats.length > 0 && <OpenTables seats={seats} onLeft={drop} />}
        <div className={styles.games}>
          {Object.values(games).map((game) => (
            <GameTile
              key={game.id}
              game={game}
              settings={rememberedSettings(game.id)}
              busy={making === game.id}
              onPlay={(settings) => playBot(settings, level)}
              onLearn={() => goLearn(game.id)}
              onSet={() => setSetting(game.id)}
            />
          ))}
        </div>
        <div className={styles.more}>
          <div className={styles.together}>
            <Button icon="friends" onClick={gather}>
              {t("lobby:home.friends")}
            </Button>
            <Button icon="link" onClick={() => setOpen("code")}>
              {t("lobby:home.code")}
            </Button>
          </div>
          <Extras />
        </div>
      </div>
      {open === "friends" && <FriendsDialog onClose={close} />}
      {open === "code" && <JoinDialog onClose={close} />}
      {setting && <SoloSettings game={setting} onClose={() => setSetting(null)} />}
    </Night>
  );
}

function Learning({ game, onPlay }: { game: Game; onPlay(): void }) {
  const [part, screen, script] = [useLoaded(LESSON), useLoaded(game.screen), useLoaded(game.lesson)];
  if (!part || !screen || !script) return <Connecting text={t("ui:loading")} />;
  return <part.Lesson screen={screen} script={script} onDone={stopLearning} onPlay={onPlay} />;
}

/** The home screen's small print: Whot in one file, and the way to open a record. */
function Extras() {
  return (
    <div className={styles.extras}>
      <a href="whot.html" download>
        <Icon name="offline" size={18} />
        {t("lobby:home.download")}
      </a>
      <a href={replayUrl(FROM_FILE)} onClick={follow}>
        <Icon name="log" size={18} />
        {t("lobby:home.replays")}
      </a>
    </div>
  );
}

/** Which bot the home screen's games are played against. */
function LevelPicker({ level, onChange }: { level: Level; onChange(level: Level): void }) {
  return (
    <PillSelect
      icon={<Icon name="bot" size={20} />}
      aria-label={t("lobby:home.level")}
      value={level}
      onChange={(event) => onChange(event.target.value as Level)}
    >
      {LEVELS.map((one) => (
        <option key={one} value={one}>
          {levelName(one)}
        </option>
      ))}
    </PillSelect>
  );
}
