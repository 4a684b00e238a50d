import { useMemo, useState } from "react";
import { useLoaded } from "../browser/onDemand";
import { isolate, t } from "../locales";
import type { Frame, Replay } from "../net/messages";
import type { GameReplay, GameScreen } from "../table/game";
import { Flights } from "../table/motion/Flights";
import { rulesSummary } from "../table/options/rules";
import { RulesSheet } from "../table/sheet/RulesSheet";
import { Dialog } from "../ui/Dialog";
import { Names } from "../ui/Name";
import { Caption } from "./Caption";
import { Controls } from "./Controls";
import { Heading } from "./Heading";
import { MoveList } from "./MoveList";
import { useReview } from "./Note";
import { namesOf } from "./names";
import { RecordMark } from "./RecordMark";
import { ShareDialog } from "./ShareDialog";
import type { Source } from "./source";
import { Playhead, stepInAddress, useFragment, useKeys, usePlayback } from "./usePlayback";
import styles from "./Viewer.module.css";

interface Props {
  screen: GameScreen;
  game: GameReplay;
  replay: Replay;
  source: Source;
  onAnother(): void;
  onClose(): void;
}

function prepare(replay: Replay, game: GameReplay) {
  const names = namesOf(replay.record);
  const retold = game.retell(replay.frames, names.map(isolate));
  const frames = replay.frames.map((frame, step) => ({ ...frame, events: retold[step]?.events ?? [] }));
  const byBot = new Set(replay.record.bot_moves);
  const moves = retold.map(({ sentences }, step) => {
    const text = sentences.join(" ") || t("replay:quiet");
    const name = byBot.has(step - 1) && names[Number.parseInt(frames[step]?.move ?? "", 10)];
    return { step, text: name ? `${t("replay:byBot", { name: isolate(name) })} ${text}` : text };
  });
  return { names, frames, moves, playhead: new Playhead(frames, stepInAddress()) };
}

/** A round on its cloth, with the means to move through it. */
export function Viewer({ screen, game, replay, source, onAnother, onClose }: Props) {
  const { record } = replay;

  const { names, frames, moves, playhead } = useMemo(() => prepare(replay, game), [replay, game]);
  const playback = usePlayback(playhead, (step) => Boolean(frames[step]?.events.some(({ card }) => card)));
  const { step, last, goTo } = playback;
  const [dialog, setDialog] = useState<"moves" | "rules" | "share" | null>(null);
  const notes = useReview(source, record, useLoaded(screen.coach), names);
  useKeys(playback);
  useFragment(playback);

  const open = (which: typeof dialog) => () => {
    goTo(step);
    setDialog(which);
  };
  const shut = () => setDialog(null);
  return (
    <Names value={names}>
      <main className={styles.viewer} data-game={record.game}>
        <Heading
          game={screen.name}
          rules={rulesSummary(screen, record.rules ?? {})}
          mark={<RecordMark record={record} />}
          onRules={open("rules")}
          onMoves={open("moves")}
          onShare={open("share")}
          onClose={onClose}
        />
        <div className={styles.board}>
          <Flights feed={playhead} choreography={game.choreography}>
            <game.Board replay={replay} step={step} frame={frames[step] as Frame} names={names} goTo={goTo} />
          </Flights>
        </div>
        <Caption
          text={moves[step]?.text ?? ""}
          note={notes.get(step)}
          ended={step === last}
          outcome={replay.outcome}
          names={names}
        />
        <Controls {...playback} notes={notes} />
        <aside className={styles.moves} aria-label={t("replay:controls.moves")}>
          <h2>{t("replay:controls.moves")}</h2>
          <MoveList moves={moves} notes={notes} step={step} onChoose={goTo} />
        </aside>
        {dialog === "moves" && (
          <Dialog title={t("replay:controls.moves")} long onClose={shut}>
            <MoveList
              moves={moves}
              notes={notes}
              step={step}
              onChoose={(chosen) => {
                goTo(chosen);
                shut();
              }}
            />
          </Dialog>
        )}
        {dialog === "rules" && <RulesSheet game={screen} rules={record.rules} onClose={shut} />}
        {dialog === "share" && (
          <ShareDialog source={source} step={step} onAnother={onAnother} onClose={shut} />
        )}
      </main>
    </Names>
  );
}
