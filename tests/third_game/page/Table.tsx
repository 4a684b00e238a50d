import { refusalText, t } from "../../locales";
import type { GameTable, TableProps } from "../../table/game";
import { type Choreography, Flights, useLandedTop } from "../../table/motion/Flights";
import { audienceOf, type Narration, playersAt, subject } from "../../table/narration";
import { Prompt } from "../../table/Prompt";
import { SeatPlate } from "../../table/SeatPlate";
import { Stack } from "../../table/Stack";
import { useMove } from "../../table/useMove";
import { Avatar } from "../../ui/Avatar";
import { Art, NumberCard } from "./NumberCard";
import styles from "./Table.module.css";

/** As the Python's `HighCardView` sends it. */
interface View {
  hand: string[];
  trick: string[];
  taken: number[];
  turn: number;
}

const choreography: Choreography = {
  durations: { play: 380 },
  face: (card) => <Art card={card} />,
  back: <Art />,
};

const narration: Narration = {
  lines: (events, audience) =>
    events.flatMap(({ kind, seat, card }) => {
      const { who, name } = subject(seat, audience);
      return kind === "play" || kind === "trick"
        ? { text: t(`highcard:${kind}.${who}`, { name, card: card ?? "" }) }
        : [];
    }),
  sounds: { deal: "draw", play: "play", trick: "ask" },
  yourTurn: (round) => round.legal.length > 0,
};

function Pile({ top }: { top: string | undefined }) {
  const landed = useLandedTop("pile", top);
  return (
    <Stack place="pile" count={landed ? 1 : 0}>
      <NumberCard card={landed ?? undefined} />
    </Stack>
  );
}

/** It draws the view and offers the legal moves. `data-place` tells the flying cards where events mean. */
function Table({ connection, snapshot }: TableProps) {
  const { table, round } = snapshot;
  const { hand, trick, taken, turn } = round.view as View;
  const { send, notice } = useMove(connection, round.step, refusalText);
  const yours = round.legal.length > 0;
  const prompt = round.outcome ? "over" : yours ? "yours" : "theirs";
  const name = audienceOf(snapshot).names[turn];

  return (
    <div className={styles.table}>
      <Flights feed={connection} choreography={choreography}>
        <ul className={styles.seats}>
          {playersAt(table).map(
            (player, seat) =>
              player && (
                <li key={player.id} data-place={seat === round.seat ? undefined : seat}>
                  <SeatPlate
                    name={player.name}
                    avatar={<Avatar name={player.name} id={player.id} bot={player.bot !== null} />}
                    active={round.waiting.includes(seat)}
                  />
                  {t("highcard:tricks", { count: taken[seat] })}
                </li>
              ),
          )}
        </ul>
        <Pile top={trick.at(-1)} />
        <div className={styles.prompt}>
          <Prompt text={t(`highcard:prompt.${prompt}`, { name })} yours={yours} notice={notice} />
        </div>
        <fieldset className={styles.hand} aria-label={t("highcard:yourHand")} data-place={round.seat}>
          {hand.map((card) => {
            const move = round.legal.find((legal) => legal.endsWith(` ${card}`));
            return (
              <button
                key={card}
                type="button"
                aria-label={card}
                aria-disabled={!move}
                data-card={card}
                onClick={() => move && send(move)}
              >
                <NumberCard card={card} />
              </button>
            );
          })}
        </fieldset>
      </Flights>
    </div>
  );
}

export default {
  Table,
  choreography,
  narration,
  revealMs: () => 1200,
  confetti: ["M4 1h16v22H4z"],
} satisfies GameTable;
