// Generated from the Python messages by `make types`. Do not edit.

export type Command =
  | MakeMove
  | Join
  | Leave
  | StepAway
  | Pause
  | Resume
  | PauseTable
  | ResumeTable
  | Ready
  | Pass
  | Looked
  | Hurry
  | Start
  | Say
  | Configure
  | AddBot
  | Remove
  | Lock
  | Arrange
  | EndMatch;
export type ClientMessage =
  | Hello
  | Pong
  | Saw
  | MoveSeat
  | AskHint
  | MakeMove
  | Join
  | Leave
  | StepAway
  | Pause
  | Resume
  | PauseTable
  | ResumeTable
  | Ready
  | Pass
  | Looked
  | Hurry
  | Start
  | Say
  | Configure
  | AddBot
  | Remove
  | Lock
  | Arrange
  | EndMatch;
export type ServerMessage = Welcome | Update | Hint | Handover | Error | Ping | Bye;
export type TournamentCommand =
  Join | Leave | Start | Replan | LetIn | Rename | Remove | Reseat | Correct | CallTime | Appoint | MoveSeat;
export type TournamentClientMessage =
  | Hello
  | Pong
  | Join
  | Leave
  | Start
  | Replan
  | LetIn
  | Rename
  | Remove
  | Reseat
  | Correct
  | CallTime
  | Appoint
  | MoveSeat;
export type TournamentServerMessage =
  TournamentWelcome | TournamentUpdate | Handover | Error | Ping | TournamentBye;

/**
 * `step` is that of the round as the player saw it, so a move never lands on a later turn.
 */
export interface MakeMove {
  type: "move";
  id: string;
  move: string;
  step: number;
}
/**
 * Sit down, or only watch. Someone who is at the table already changes their name or their mind.
 */
export interface Join {
  type: "join";
  id: string;
  name: string;
  watch?: boolean;
}
/**
 * Go for good. A bot finishes the round.
 */
export interface Leave {
  type: "leave";
  id: string;
}
/**
 * Keep the seat, and have a bot play it until the player reconnects or sends another command.
 */
export interface StepAway {
  type: "step-away";
  id: string;
}
/**
 * In a game alone, stop the bots and the clocks.
 */
export interface Pause {
  type: "pause";
  id: string;
}
/**
 * End a `pause`, or take the seat back from a bot.
 */
export interface Resume {
  type: "resume";
  id: string;
}
/**
 * Stop the round for everyone. A snap window or a call that is being timed is played out first.
 */
export interface PauseTable {
  type: "pause-table";
  id: string;
}
/**
 * End the table's `pause`. For those in its `resumers`.
 */
export interface ResumeTable {
  type: "resume-table";
  id: string;
}
/**
 * In the lobby, tell the others that you are ready, or with `learning` that you are taking the lesson.
 */
export interface Ready {
  type: "ready";
  id: string;
  ready?: boolean;
  learning?: boolean;
}
/**
 * Sit out the rest of this race. It ends early when no person is left in it.
 */
export interface Pass {
  type: "pass";
  id: string;
  step: number;
}
/**
 * The player has put down the cards that they were looking at, or skipped the deal. Bots may go on.
 */
export interface Looked {
  type: "looked";
  id: string;
}
/**
 * Have the table move for someone who has kept everyone waiting.
 */
export interface Hurry {
  type: "hurry";
  id: string;
  step: number;
}
/**
 * Deal. `after` is the table's count of rounds, so two taps deal once. For those in `dealers`.
 */
export interface Start {
  type: "start";
  id: string;
  after: number;
}
/**
 * A line of chat, or with `reaction` the key of a phrase, which each page shows in its own language.
 */
export interface Say {
  type: "say";
  id: string;
  text: string;
  reaction?: boolean;
}
/**
 * For the host. In a match only the clocks and speed can change, and between its rounds the target.
 */
export interface Configure {
  type: "configure";
  id: string;
  settings: Settings;
}
export interface Settings {
  game: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  match?: "knockout" | "points" | "tally" | "wins";
  target?: number;
  turn_seconds?: 0 | 10 | 15 | 20 | 30 | 45 | 60 | 90 | 120;
  untimed?: boolean;
  speed?: "normal" | "quick" | "relaxed";
}
/**
 * For the host.
 */
export interface AddBot {
  type: "add-bot";
  id: string;
  level?: string;
}
/**
 * For the host: send a bot or a person away.
 */
export interface Remove {
  type: "remove";
  id: string;
  member: number;
}
/**
 * For the host: let nobody else in.
 */
export interface Lock {
  type: "lock";
  id: string;
  locked: boolean;
}
/**
 * For the host: the members' order of play, from the next deal. Any who are left out follow.
 */
export interface Arrange {
  type: "arrange";
  id: string;
  /**
   * @maxItems 64
   */
  order: number[];
}
/**
 * For the host, between rounds: clear the scores and go back to the lobby.
 */
export interface EndMatch {
  type: "end-match";
  id: string;
}
/**
 * `tab` is any name that a client keeps while it runs. With `resume` it is reconnecting by itself, and
 * does not take back a seat that has gone to another tab since.
 *
 * `seen` asks for the round's `story`. It is the latest step that has been on the player's screen, or 0.
 */
export interface Hello {
  type: "hello";
  token?: string | null;
  tab?: string | null;
  resume?: boolean;
  seen?: number | null;
}
/**
 * The answer to a ping, at once: it is how the server measures the round trip.
 */
export interface Pong {
  type: "pong";
  nonce: number;
}
/**
 * This step has been on the player's screen, so no face in it is to be shown again. It has no answer.
 */
export interface Saw {
  type: "saw";
  step: number;
}
/**
 * A command that is sent a `handover` before its answer.
 */
export interface MoveSeat {
  type: "move-seat";
  id: string;
}
/**
 * A command that is sent a `hint` before its answer. It is for a game alone against bots.
 */
export interface AskHint {
  type: "ask-hint";
  id: string;
  step: number;
}
/**
 * Keep `token`: it holds the seat. `member` is null until a `join` has been accepted.
 */
export interface Welcome {
  type: "welcome";
  token: string;
  member: number | null;
  preview: Preview;
  build?: string | null;
}
/**
 * What someone with the code may know before joining. At a full table they can still watch.
 */
export interface Preview {
  code: string;
  game: string;
  status: "closed" | "lobby" | "playing" | "result";
  host: string | null;
  names: string[];
  door: "closed" | "full" | "locked" | "open";
}
/**
 * A part that is left out has not changed, but there is no round while the table is in its lobby.
 *
 * With `you` it is the first update on this socket, and whole: it replaces all that the client holds.
 */
export interface Update {
  type: "update";
  you?: number | null;
  ack?: string | null;
  table?: TableView | null;
  round?: RoundView | null;
  events?: GameEvent[] | null;
  chat?: ChatLine[] | null;
  by_bot?: boolean;
  story?: Story | null;
}
/**
 * The part that seldom changes. It is the same for everyone.
 */
export interface TableView {
  code: string;
  status: "closed" | "lobby" | "playing" | "result";
  host: number | null;
  locked: boolean;
  settings: Settings;
  members: MemberView[];
  seats: number[];
  rounds: number;
  match: Match;
  seed_hash: string | null;
  next_seed_hash: string;
  problem: Problem | null;
  dealers?: number[];
  reseeds?: number;
  pause?: PauseView | null;
  tournament?: string;
}
export interface MemberView {
  id: number;
  name: string;
  bot: string | null;
  presence: "away" | "gone" | "here" | "stand-in";
  watching: boolean;
  watch?: boolean;
  ready?: boolean;
  learning?: boolean;
  poor_link?: boolean;
}
export interface Match {
  standings?: Standing[];
  rounds?: RoundResult[];
  champions?: number[];
}
export interface Standing {
  member: number;
  wins?: number;
  points?: number;
  out?: boolean;
  handicap?: number;
  place?: number;
  stopped?: "left" | "sat-out";
}
export interface RoundResult {
  number: number;
  replay: string;
  seed: string;
  members: number[];
  scores: number[];
  winners: number[];
  knocked_out: number[];
}
export interface Problem {
  code: string;
  reason: string;
}
/**
 * Until it has `begun`, a snap window or a call is being played out. Then nobody has a legal move.
 */
export interface PauseView {
  by: number;
  begun: boolean;
  resumers: number[];
}
/**
 * The round as one member may see it.
 */
export interface RoundView {
  step: number;
  seat: number | null;
  view: unknown;
  legal: string[];
  waiting: number[];
  countdown?: Countdown | null;
  can_pass?: boolean;
  hurry_in_ms?: number | null;
  looks?: GameEvent[];
  outcome?: Outcome | null;
}
/**
 * `race` is a window that is open to all, `call` the time to announce, and `turn` the turn timer.
 */
export interface Countdown {
  kind: "call" | "race" | "turn";
  left_ms: number;
  total_ms: number;
}
/**
 * One thing that happened, such as a card going from the deck to slot 1.2.
 *
 * A place is `deck`, `pile`, a seat's hand (`1`) or a slot (`1.2`). Each game lists its kinds.
 */
export interface GameEvent {
  kind: string;
  seat?: number | null;
  source?: string | null;
  target?: string | null;
  card?: string | null;
  seen_by?: number | "all" | null;
  count?: number | null;
  shape?: string | null;
}
/**
 * How a round ended. Low scores are good.
 */
export interface Outcome {
  winners: number[];
  scores: number[];
}
export interface ChatLine {
  number: number;
  member: number;
  name: string;
  text: string;
  reaction: boolean;
}
/**
 * The round so far, for someone who comes back. `moves` holds no face that is hidden now.
 */
export interface Story {
  moves: Told[];
  seen: number;
  faces?: {
    [k: string]: string;
  };
  looks_ms?: number;
}
/**
 * A past move, or the deal.
 */
export interface Told {
  step: number;
  events: GameEvent[];
  by_bot?: boolean;
  own?: boolean;
}
export interface Hint {
  type: "hint";
  step: number;
  advice: Advice;
}
export interface Advice {
  move: string | null;
  why: string;
  facts?: {
    [k: string]: string | number;
  };
}
/**
 * A `hello` with this token takes the seat, once, within ten minutes.
 */
export interface Handover {
  type: "handover";
  token: string;
}
/**
 * `busy` and `storage` pass: the same command may be sent again.
 */
export interface Error {
  type: "error";
  code: string;
  reason: string;
  id?: string | null;
}
/**
 * Comes every five seconds or sooner.
 */
export interface Ping {
  type: "ping";
  nonce: number;
}
/**
 * The server is about to close the socket, and the client should not reconnect by itself.
 */
export interface Bye {
  type: "bye";
  code: "damaged-table" | "left" | "removed" | "replaced" | "unknown-table";
  reason: string;
  tournament?: string | null;
}
/**
 * For the organiser. After the start, only `stages`, `minutes` and `automatic` can change.
 */
export interface Replan {
  type: "plan";
  id: string;
  plan: Plan;
}
/**
 * `settings` are those of every table, but for `match` and `target`, which are not used.
 */
export interface Plan {
  settings: Settings;
  table_size?: number;
  stages?: number;
  rounds?: number;
  minutes?: number;
  automatic?: boolean;
}
/**
 * For the organiser: a latecomer plays from the next stage.
 */
export interface LetIn {
  type: "let-in";
  id: string;
  member: number;
}
/**
 * For the organiser.
 */
export interface Rename {
  type: "rename";
  id: string;
  member: number;
  name: string;
}
/**
 * For the organiser, before a stage. `table` counts from 1.
 *
 * Tables stay even, so unless that one is smaller, someone comes the other way: `swap`, if it is given.
 */
export interface Reseat {
  type: "reseat";
  id: string;
  member: number;
  table: number;
  swap?: number | null;
}
/**
 * For the organiser: new places at a finished table, in the order of its `lines`. 0 is a forfeit.
 */
export interface Correct {
  type: "correct";
  id: string;
  table: string;
  /**
   * @maxItems 6
   */
  places: number[];
  reason?: string;
}
/**
 * For the organiser: this stage ends in a minute at the latest.
 */
export interface CallTime {
  type: "call-time";
  id: string;
  stage: number;
}
/**
 * For the organiser: hand the job on.
 */
export interface Appoint {
  type: "appoint";
  id: string;
  member: number;
}
/**
 * Keep `token`: once a `join` has been accepted, it holds your place.
 */
export interface TournamentWelcome {
  type: "welcome";
  token: string;
  build?: string | null;
}
/**
 * `whole` replaces all that the client holds. Otherwise, a part that is left out has not changed.
 *
 * `members` and `tables` hold only those that are new or have changed, and `corrections` only the new.
 */
export interface TournamentUpdate {
  type: "update";
  now: number;
  whole?: TournamentView | null;
  you?: number | null;
  ack?: string | null;
  plan?: Plan | null;
  progress?: Progress | null;
  members?: Entrant[];
  dropped?: number[];
  tables?: StageTable[];
  corrections?: Correction[];
  own?: Own | null;
}
/**
 * It is the same for everyone who has the code.
 */
export interface TournamentView {
  code: string;
  plan: Plan;
  progress: Progress;
  members: Entrant[];
  tables: StageTable[];
  corrections: Correction[];
}
/**
 * Times are in milliseconds since 1970, by the server's clock.
 */
export interface Progress {
  status: "between" | "finished" | "lobby" | "playing";
  stage: number;
  door: "closed" | "finished" | "full" | "late" | "open";
  organiser: number | null;
  anyone_starts?: boolean;
  problem?: Problem | null;
  seating?: number[][];
  starts_at?: number | null;
  ends_at?: number | null;
}
/**
 * A member. The figures are of the stages' finished tables, and leave out the final.
 */
export interface Entrant {
  id: number;
  name: string;
  role: "latecomer" | "left" | "player" | "removed" | "watcher";
  here?: boolean;
  place?: number | null;
  points?: number;
  wins?: number;
  average?: number | null;
}
/**
 * A table can be visited once it is `playing`.
 */
export interface StageTable {
  code: string;
  stage: number;
  number: number;
  status: "over" | "playing";
  lines: Line[];
  final?: boolean;
  rounds?: number;
  deals_at?: number | null;
  played_out?: boolean;
}
/**
 * One player at one table. `place` and `points` come when it is over, and place 0 is a forfeit.
 */
export interface Line {
  member: number;
  wins?: number;
  score?: number;
  place?: number | null;
  points?: number;
}
/**
 * `before` and `after` are places, in the order of the table's `lines`.
 */
export interface Correction {
  table: string;
  by: string;
  before: number[];
  after: number[];
  reason: string;
}
/**
 * What one member is told of their own play.
 */
export interface Own {
  table: Ticket | null;
  rounds: PlayedRound[];
}
/**
 * `token` holds a seat at the table with this code.
 */
export interface Ticket {
  code: string;
  token: string;
}
export interface PlayedRound {
  replay: string;
  members: number[];
  scores: number[];
  winners: number[];
  absent?: number[];
}
/**
 * The server is about to close the socket, and the client should not reconnect by itself.
 */
export interface TournamentBye {
  type: "bye";
  code: "damaged-tournament" | "left" | "removed" | "replaced" | "unknown-tournament";
  reason: string;
}
/**
 * The body of `POST api/tables`. With `start`, the first round is dealt when the host connects.
 */
export interface NewTable {
  name: string;
  settings: Settings;
  /**
   * @maxItems 5
   */
  bots?: string[];
  start?: boolean;
}
export interface Created {
  code: string;
  token: string;
}
/**
 * The answer to `GET api/server`.
 */
export interface ServerInfo {
  address: string | null;
  bots: {
    [k: string]: string[];
  };
  addresses?: string[];
  characters?: {
    [k: string]: string[];
  };
  sharing?: boolean;
}
export interface Replay {
  record: Record;
  frames: Frame[];
  outcome: Outcome | null;
}
/**
 * All that it takes to play a round again.
 */
export interface Record {
  format?: number;
  game: string;
  players: number;
  rules?: {};
  first?: number;
  seed?: string;
  seed_hash?: string | null;
  names?: string[] | null;
  deal?: Deal | null;
  moves?: string[];
  bot_moves?: number[] | null;
}
/**
 * A position to start from. `pile` runs bottom to top, and `deck` top to bottom.
 */
export interface Deal {
  hands: string[][];
  pile: string[];
  deck?: string[];
}
/**
 * A moment in a replay, with every card face up.
 */
export interface Frame {
  move: string | null;
  view: unknown;
  events: GameEvent[];
  waiting: number[];
}
/**
 * Chances that differ by no more than `error` cannot be told apart.
 */
export interface Review {
  mistakes: Mistake[];
  puzzles?: Puzzle[];
  error?: number;
}
export interface Mistake {
  move: number;
  seat: number;
  better: string;
  cost: number;
}
/**
 * The position before a mistake, with only what its player knew, and the coach's view of it.
 */
export interface Puzzle {
  move: number;
  played: string;
  round: RoundView;
  story: Told[];
  remembered: {
    [k: string]: string;
  };
  chances: {
    [k: string]: number;
  };
  advice: Advice;
}
/**
 * The body of `POST api/tournaments`. With `watch`, the organiser does not play.
 */
export interface NewTournament {
  name: string;
  plan: Plan;
  watch?: boolean;
}
export interface WhotView {
  hand: string[];
  counts: number[];
  top: string;
  pile: number;
  deck: number;
  turn: number;
  debt?: number;
  demand?: ("circle" | "cross" | "square" | "star" | "triangle") | null;
  announcing?: number | null;
  hands?: string[][] | null;
}
export interface CambioView {
  phase: "choosing" | "giving" | "holding" | "looking" | "opening" | "over" | "snapping" | "swapping";
  turn: number;
  slots: boolean[][];
  top: string | null;
  pile: number;
  deck: number;
  caller?: number | null;
  final_turns?: number[];
  waiting?: number[];
  held?: string | null;
  held_from?: ("deck" | "pile") | null;
  ability?: ("blind-swap" | "jack" | "king" | "look-other" | "look-own" | "queen") | null;
  barred?: number[];
  debts?: Debt[];
  lifted?: {
    [k: string]: string | null;
  };
  hands?: (Shown | null)[][] | null;
}
/**
 * A card that a snapper owes to the opponent whose card they snapped.
 */
export interface Debt {
  giver: number;
  receiver: number;
}
/**
 * A card that is face up, and what it counts.
 */
export interface Shown {
  card: string;
  worth: number;
}
