import { Suspense, useState } from "react";
import type { Settings } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Logo } from "../ui/Logo";
import { Connecting } from "./Connecting";
import { Extras } from "./Extras";
import form from "./Form.module.css";
import { FriendsDialog } from "./FriendsDialog";
import { GameTile } from "./GameTile";
import { games, guides } from "./games";
import styles from "./Home.module.css";
import { JoinForm } from "./JoinForm";
import { LevelPicker } from "./LevelPicker";
import { rememberedLevel } from "./level";
import { Night } from "./Night";
import { rememberedName } from "./name";
import { OpenTables } from "./OpenTables";
import { Problem } from "./Problem";
import { goLearn, stopLearning, useLearning } from "./route";
import { StorageWarning } from "./StorageWarning";
import { rememberedSettings } from "./settings/remembered";
import { SoloSettings } from "./settings/SoloSettings";
import { t } from "./text";
import { useKnownSeats } from "./useKnownSeats";
import { useNewTable } from "./useNewTable";

export function Home() {
  const [open, setOpen] = useState<"friends" | "code" | null>(null);
  const [setting, setSetting] = useState<string | null>(null);
  const [level, setLevel] = useState(() => rememberedLevel.read() ?? "easy");
  const { seats, removedFrom, drop } = useKnownSeats();
  const learning = useLearning();
  const { make, making, problem } = useNewTable();
  const close = () => setOpen(null);

  function playBot(settings: Settings) {
    const name = rememberedName.read() || t("lobby:unnamed");
    void make({ name, settings, bots: [level], start: true });
  }

  const Guide = learning && guides[learning];
  if (Guide) {
    // A lesson teaches its game's first preset, whatever this browser last played.
    const play = () => {
      stopLearning();
      playBot({ game: learning });
    };
    return (
      <Suspense fallback={<Connecting />}>
        <Guide onDone={stopLearning} onPlay={play} />
      </Suspense>
    );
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
          {Object.entries(games).map(([game, screen]) => (
            <GameTile
              key={game}
              settings={rememberedSettings(game)}
              screen={screen}
              busy={making === game}
              onPlay={playBot}
              onLearn={() => goLearn(game)}
              onSet={() => setSetting(game)}
            />
          ))}
        </div>
        <div className={styles.more}>
          <div className={styles.together}>
            <Button icon="friends" onClick={() => setOpen("friends")}>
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
      {open === "code" && (
        <Dialog title={t("lobby:home.code")} className={form.dialog} onClose={close}>
          <JoinForm />
        </Dialog>
      )}
      {setting && <SoloSettings game={setting} onClose={() => setSetting(null)} />}
    </Night>
  );
}
