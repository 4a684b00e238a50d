/** What a guest can do before the deal: say that they are ready, or learn the game. */

import { useEffect, useState } from "react";
import { useLoaded } from "../../browser/onDemand";
import { LESSON } from "../../home/parts";
import { t } from "../../locales";
import type { MemberView } from "../../net/messages";
import { RECORDER } from "../../record/parts";
import type { Game } from "../../table/game";
import { useCommand } from "../../table/useCommand";
import { Button } from "../../ui/Button";
import { Connecting } from "../../ui/Connecting";
import { useBack } from "../../ui/useBack";
import type { TableContext } from "../visit/context";

/** Whether this browser's record has no round of a game that has a lesson. */
export function useNewcomer({ id, lesson }: Game): boolean {
  const recorder = useLoaded(lesson && RECORDER);
  const [unplayed, setUnplayed] = useState<string | null>(null);
  useEffect(() => void recorder?.hasPlayed(id).then((has) => setUnplayed(has ? null : id)), [recorder, id]);
  return unplayed === id;
}

export function ReadyButton({ context, member }: { context: TableContext; member: MemberView }) {
  const { send, busy } = useCommand(context.connection, "lobby");
  // The answer is taken for granted while it is on its way.
  const [asked, setAsked] = useState(false);
  const ready = busy ? asked : Boolean(member.ready);
  return (
    <Button
      variant={ready ? "secondary" : "primary"}
      size="large"
      icon={ready ? "check" : undefined}
      aria-pressed={ready}
      onClick={() => {
        setAsked(!ready);
        void send({ type: "ready", ready: !ready });
      }}
    >
      {t(ready ? "lobby:ready.done" : "lobby:ready.say")}
    </Button>
  );
}

/** The game's lesson, for someone who keeps their seat meanwhile. `onEnd` is told whether they finished it. */
export function WaitingLesson({ game, onEnd }: { game: Game; onEnd(finished: boolean): void }) {
  const [part, screen, script] = [useLoaded(LESSON), useLoaded(game.screen), useLoaded(game.lesson)];
  useBack(() => onEnd(false));
  if (!part || !screen || !script) return <Connecting />;
  return (
    <part.Lesson
      screen={screen}
      script={script}
      playLabel={t("lobby:ready.finish")}
      onDone={() => onEnd(false)}
      onPlay={() => onEnd(true)}
    />
  );
}
