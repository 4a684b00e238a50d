import { isolate, t } from "../../../locales";
import type { MemberView } from "../../../net/messages";
import { Countdown } from "../../../table/Countdown";
import { SeatPlate } from "../../../table/SeatPlate";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { Hand, type Play } from "./Hand";
import type { HandLayout } from "./handLayout";
import type { Box } from "./layout";
import { placeOf } from "./round";
import styles from "./Seat.module.css";
import { type Stake, stakeSign } from "./stakes";

interface Props {
  seat: number;
  member: MemberView | undefined;
  play: Play;
  /** When the round's view arrived. */
  roundAt: number;
  active: boolean;
  /** Its part of the table, and the height of its name there. */
  box: Box;
  plate: number;
  layout: HandLayout;
  /** Left out beside the result, where the cards are only to be read. */
  onEnlarge?(): void;
}

/** A player's mat, with their name on its edge. A crowded hand is one control, which enlarges it. */
export function Seat({ seat, member, play, roundAt, active, box, plate, layout, onEnlarge }: Props) {
  const { round, reveal, controls } = play;
  const { view, countdown } = round;
  const name = member?.name ?? "";
  const points = reveal.total(seat);
  const stake = reveal.stake?.seat === seat ? reveal.stake : null;
  const won = reveal.done && Boolean(round.outcome?.winners.includes(seat));
  const title = seat === round.seat ? t("cambio:yourHand") : t("cambio:hand", { name: isolate(name) });
  const hand = <Hand seat={seat} name={name} play={play} layout={layout} />;
  const mat = {
    left: box.x + (box.width - layout.width) / 2,
    top: box.y + (box.height - plate - layout.height) / 2,
    width: layout.width,
    height: plate + layout.used,
  };

  function badge() {
    if (points !== null) return <Total points={points} won={won} stake={stake} />;
    const stopped = seat === round.seat && controls.slow; // a move that is on its way is in time
    if (countdown?.kind === "turn" && round.waiting.includes(seat) && !stopped) {
      return (
        <span className={styles.timer}>
          <Countdown endsAt={roundAt + countdown.left_ms} totalMs={countdown.total_ms} />
        </span>
      );
    }
    return view.caller === seat && <span className={styles.called}>{t("cambio:calls.cambio")}</span>;
  }

  return (
    <div className={styles.mat} style={mat} data-active={active || won}>
      <div className={styles.heading}>
        <SeatPlate
          name={name}
          avatar={<Avatar name={name} id={member?.id} bot={Boolean(member?.bot)} size="var(--avatar)" />}
          active={active}
          won={won}
          member={member}
        />
        {badge()}
      </div>
      <fieldset className={styles.slots} aria-label={title}>
        {layout.crowded && onEnlarge ? (
          <button
            type="button"
            className={styles.crowded}
            aria-label={t("cambio:enlarge", { hand: title })}
            aria-haspopup="dialog"
            aria-disabled={!layout.spots.some((_, n) => controls.meaningOf(placeOf(seat, n)))}
            onClick={onEnlarge}
          >
            {hand}
            <span className={styles.lens}>
              <Icon name="enlarge" size={14} />
            </span>
          </button>
        ) : (
          hand
        )}
      </fieldset>
    </div>
  );
}

/** What a hand that has been turned over adds up to, and then what the call did to that. */
function Total({ points, won, stake }: { points: number; won: boolean; stake: Stake | null }) {
  return (
    <span
      key={`${points} ${won} ${stake?.score}`}
      className={styles.total}
      data-won={won}
      data-staked={Boolean(stake)}
      role="img"
      aria-label={
        stake ? t("cambio:totalStaked", { points, score: stake.score }) : t("cambio:total", { points })
      }
    >
      {won && !stake && <Icon name="crown" size="1em" />}
      {points}
      {stake && <span className={styles.stake}>{stakeSign(stake)}</span>}
    </span>
  );
}
