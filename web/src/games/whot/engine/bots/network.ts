/** A layer as it is stored. Each weight is one signed byte, times its unit's scale. */
export interface Packed {
  scales: number[];
  biases: number[];
  /** Base64, with a row for each input. */
  weights: string;
}

export interface Layer {
  /** A row for each input. */
  rows: Float64Array[];
  biases: Float64Array;
  /** Room for the units' outputs, as making it anew costs more than filling it. */
  sums: Float64Array;
}

export function unpack({ scales, biases, weights }: Packed): Layer {
  const bytes = Int8Array.from(atob(weights), (letter) => letter.charCodeAt(0));
  const rows = Array.from({ length: bytes.length / scales.length }, (_, input) =>
    Float64Array.from(scales, (scale, unit) => scale * (bytes[input * scales.length + unit] as number)),
  );
  return { rows, biases: Float64Array.from(biases), sums: new Float64Array(scales.length) };
}

/** The chance of winning. Hidden units are rectified. */
export function chanceOf(layers: readonly Layer[], inputs: readonly number[]): number {
  let values: ArrayLike<number> = inputs;
  for (const { rows, biases, sums } of layers) {
    sums.set(biases);
    for (let input = 0; input < rows.length; input++) {
      const value = values[input] as number;
      if (value > 0 || (value < 0 && values === inputs)) addTo(sums, rows[input] as Float64Array, value);
    }
    values = sums;
  }
  return 1 / (1 + Math.exp(-(values[0] as number)));
}

function addTo(sums: Float64Array, row: Float64Array, times: number): void {
  for (let unit = 0; unit < sums.length; unit++)
    sums[unit] = (sums[unit] as number) + times * (row[unit] as number);
}
