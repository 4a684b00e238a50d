/** The network as it is stored. Python's `network.py` explains it. */
export interface Packed {
  layers: { scales: number[]; biases: number[]; weights: string }[];
  corrections: number[][];
}

interface Layer {
  /** A row for each input. */
  rows: Float64Array[];
  biases: Float64Array;
  /** Room for the units' outputs, as making it anew costs more than filling it. */
  sums: Float64Array;
}

export interface Network {
  layers: Layer[];
  corrections: number[][];
}

export function unpack({ layers, corrections }: Packed): Network {
  const unpacked = layers.map(({ scales, biases, weights }) => {
    const bytes = Int8Array.from(atob(weights), (letter) => letter.charCodeAt(0));
    const rows = Array.from({ length: bytes.length / scales.length }, (_, input) =>
      Float64Array.from(scales, (scale, unit) => scale * (bytes[input * scales.length + unit] as number)),
    );
    return { rows, biases: Float64Array.from(biases), sums: new Float64Array(scales.length) };
  });
  return { layers: unpacked, corrections };
}

/** The chance of winning. Hidden units are rectified. */
export function chanceOf(
  { layers, corrections }: Network,
  inputs: readonly number[],
  tableKind: number,
): number {
  let values: ArrayLike<number> = inputs;
  for (const { rows, biases, sums } of layers) {
    sums.set(biases);
    for (let input = 0; input < rows.length; input++) {
      const value = values[input] as number;
      if (value > 0 || (value < 0 && values === inputs)) addTo(sums, rows[input] as Float64Array, value);
    }
    values = sums;
  }
  const [slope, shift] = corrections[tableKind] as [number, number];
  return 1 / (1 + Math.exp(-(slope * (values[0] as number) + shift)));
}

function addTo(sums: Float64Array, row: Float64Array, times: number): void {
  for (let unit = 0; unit < sums.length; unit++)
    sums[unit] = (sums[unit] as number) + times * (row[unit] as number);
}
