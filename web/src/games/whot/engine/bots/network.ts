/** A layer's rows: one of weights for each input, and last the biases. */
export type Layer = readonly (readonly number[])[];

/** Each layer's outputs, after the inputs themselves. Hidden units are rectified. */
export function activations(layers: readonly Layer[], inputs: number[]): number[][] {
  const all = [inputs];
  let values = inputs;
  for (const layer of layers) {
    const sums = (layer[values.length] as number[]).slice();
    for (let input = 0; input < values.length; input++) {
      const value = values[input] as number;
      if (value === 0) continue;
      const row = layer[input] as number[];
      for (let unit = 0; unit < sums.length; unit++) {
        sums[unit] = (sums[unit] as number) + value * (row[unit] as number);
      }
    }
    if (all.length < layers.length) {
      for (let unit = 0; unit < sums.length; unit++) if ((sums[unit] as number) < 0) sums[unit] = 0;
    }
    all.push(sums);
    values = sums;
  }
  return all;
}

/** The chance of winning that the last layer gives. */
export function chanceOf(all: number[][]): number {
  return 1 / (1 + Math.exp(-(all[all.length - 1]?.[0] as number)));
}
