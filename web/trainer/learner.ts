import type { Random } from "../src/games/whot/engine/bots/bot";
import type { Layer } from "../src/games/whot/engine/bots/network";

export type Weights = number[][][];

const BATCH = 256;

/** A network that learns by Adam, on the cross-entropy of its chance of winning. */
export class Learner {
  /** A running average of the weights, which plays better than the latest. */
  readonly average: Weights;
  rate = 0;
  private readonly gradient: Weights;
  private readonly mean: Weights;
  private readonly spread: Weights;
  private examples = 0;

  /** Given `only`, it changes the weights of those inputs and no others. */
  constructor(
    readonly layers: Weights,
    private readonly only?: (input: number) => boolean,
  ) {
    const like = (scale: number) => layers.map((layer) => layer.map((row) => row.map((one) => one * scale)));
    this.average = like(1);
    this.gradient = like(0);
    this.mean = like(0);
    this.spread = like(0);
  }

  static fresh(sizes: number[], random: Random): Weights {
    return sizes.slice(1).map((units, depth) => {
      const inputs = sizes[depth] as number;
      const weight = () => (random() - 0.5) * Math.sqrt(12 / inputs);
      return Array.from({ length: inputs + 1 }, () => Array.from({ length: units }, weight));
    });
  }

  /** `all` is from `activations`, and `error` is its chance less the target. */
  learn(all: number[][], error: number): void {
    let errors = [error];
    for (let depth = this.layers.length - 1; depth >= 0; depth--) {
      const values = all[depth] as number[];
      const layer = this.layers[depth] as Layer;
      const earlier = depth ? values.map(() => 0) : [];
      for (let input = 0; input <= values.length; input++) {
        const value = input < values.length ? (values[input] as number) : 1;
        if (value === 0) continue;
        const slopes = this.gradient[depth]?.[input] as number[];
        for (let unit = 0; unit < errors.length; unit++) {
          slopes[unit] = (slopes[unit] as number) + value * (errors[unit] as number);
        }
        if (input >= earlier.length) continue;
        const row = layer[input] as number[];
        let blame = 0;
        for (let unit = 0; unit < errors.length; unit++)
          blame += (row[unit] as number) * (errors[unit] as number);
        earlier[input] = blame;
      }
      errors = earlier;
    }
    if (++this.examples % BATCH === 0) this.step();
  }

  private step(): void {
    const settled = 1 - 0.999 ** (this.examples / BATCH);
    this.layers.forEach((layer, depth) => {
      layer.forEach((row, input) => {
        if (this.only && (depth || !this.only(input))) return;
        const of = (weights: Weights) => weights[depth]?.[input] as number[];
        const [slopes, means, spreads, averages] = [
          of(this.gradient),
          of(this.mean),
          of(this.spread),
          of(this.average),
        ];
        for (let unit = 0; unit < row.length; unit++) {
          const slope = slopes[unit] as number;
          // The tiny terms keep an idle weight's moments from decaying into slow, denormal numbers.
          const mean = 0.9 * (means[unit] as number) + 0.1 * slope + 1e-20;
          const spread = 0.999 * (spreads[unit] as number) + 0.001 * slope * slope + 1e-20;
          const weight = (row[unit] as number) - (this.rate * mean) / (Math.sqrt(spread / settled) + 1e-4);
          slopes[unit] = 0;
          means[unit] = mean;
          spreads[unit] = spread;
          row[unit] = weight;
          averages[unit] = 0.998 * (averages[unit] as number) + 0.002 * weight;
        }
      });
    });
  }
}
