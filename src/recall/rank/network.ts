/** A linear model with one small hidden layer beside it, as it is written down: each weight under its feature's name. */
export interface Weights {
  /** For each feature, its direct weight and then its weight in each hidden unit. */
  features: Record<string, number[]>;
  /** The same for a constant input. */
  bias: number[];
  /** What each hidden unit adds to the score. */
  output: number[];
}

export type Network = (rows: Float32Array) => number[];

/** Scores rows whose columns are the named features. */
export function networkOf(weights: Weights, names: string[]): Network {
  const columns = names.length;
  const unitOf = (unit: number): Float32Array =>
    Float32Array.from(names, (name) => weights.features[name]?.[unit] ?? 0);
  const units = weights.bias.map((bias, unit) => ({
    bias,
    inputs: unitOf(unit),
    output: weights.output[unit - 1] ?? 0,
  }));
  return (rows) => {
    const scores: number[] = [];
    for (let start = 0; start < rows.length; start += columns) {
      let score = 0;
      for (let unit = 0; unit < units.length; unit++) {
        const { bias, inputs, output } = units[unit] as (typeof units)[number];
        const sum = bias + weighted(rows, start, inputs);
        score += unit === 0 ? sum : Math.max(0, sum) * output;
      }
      scores.push(score);
    }
    return scores;
  };
}

function weighted(rows: Float32Array, start: number, inputs: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < inputs.length; i++) sum += (inputs[i] ?? 0) * (rows[start + i] ?? 0);
  return sum;
}
