import { t } from "../../locales";
import type { Connection, Order, Refusal, Snapshot } from "../../net/connection";
import { Publisher } from "../../net/feed";
import { NOTHING_YET, updated } from "../../net/updates";
import type { Frame, Script, Step } from "./script";

const MOVE_MS = 1300;

/** Where the learner is in a lesson. Each change gives a new object. */
export interface Progress {
  /** The index of the step. */
  at: number;
  step: Step;
  /** `watch` while the table makes the moves that lead up to the step. */
  task: "watch" | "read" | "move" | "done";
  /** How many moves off the script were tried in this step. */
  slips: number;
}

/** A table that plays back a lesson's frames, and waits as long as it takes for the learner's moves. */
export class ScriptedTable extends Publisher<Snapshot> implements Connection {
  private frame = 0;
  private learner: Progress;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private script: Script) {
    super(NOTHING_YET);
    this.learner = { at: 0, step: script.steps[0] as Step, task: "read", slips: 0 };
    this.show(0);
  }

  progress = () => this.learner;

  send = async (order: Order): Promise<Refusal | null> => {
    if (order.type === "looked" && this.learner.step.putsDown) this.reach(this.learner.at + 1);
    if (order.type !== "move") return null;
    if (this.frame === 0) this.script = this.script.around?.(order.move) ?? this.script;
    if (order.move !== this.script.frames[this.frame]?.awaits) {
      this.learner = { ...this.learner, slips: this.learner.slips + 1 };
      this.publish(this.snapshot());
      return { code: "off-script", reason: t("lesson:offScript") };
    }
    // The right move counts even if it comes before the coach has asked for it.
    const step = this.script.steps.findIndex(({ tap }, index) => tap && index >= this.learner.at);
    this.reach(step + 1, this.frame + 1);
    return null;
  };

  /** Starts the lesson, and gives the function that stops the lesson. */
  open(): () => void {
    this.reach(this.learner.at);
    return () => clearTimeout(this.timer);
  }

  /** The learner has read the sentence. */
  next = () => {
    if (this.learner.task === "read") this.reach(this.learner.at + 1);
  };

  private show(frame: number): void {
    const { update } = this.script.frames[frame] as Frame;
    this.publish(updated(this.snapshot(), update, performance.now()), update.events ?? []);
  }

  /** Goes to the step `at`, and to `frame` if a move has been made. */
  private reach(at: number, frame = this.frame): void {
    const moved = frame !== this.frame;
    this.frame = frame;
    const task = this.taskAt(at);
    this.learner = { at, step: this.script.steps[at] as Step, task, slips: 0 };
    const playsOn = this.learner.step.playsOn && !this.script.frames[this.frame]?.awaits;
    clearTimeout(this.timer);
    if (task === "watch" || playsOn) this.timer = setTimeout(() => this.reach(at, frame + 1), MOVE_MS);
    if (moved) this.show(frame);
    else this.publish(this.snapshot());
  }

  private taskAt(at: number): Progress["task"] {
    if (at === this.script.steps.length - 1)
      return this.frame === this.script.frames.length - 1 ? "done" : "watch";
    if (!this.script.steps[at]?.tap) return "read";
    if (this.script.steps[at]?.putsDown) return "move";
    return this.script.frames[this.frame]?.awaits ? "move" : "watch";
  }
}
