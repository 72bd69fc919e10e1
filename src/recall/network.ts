/** A linear model with one small hidden layer beside it, as it is written down: each weight under its feature's name. */
export interface Weights {
  /** For each feature, its direct weight and then its weight in each hidden unit. */
  features: Record<string, number[]>;
  /** The same for a constant input. */
  bias: number[];
  /** What each hidden unit adds to the score. */
  output: number[];
}

/** Scores rows whose columns are the named features. */
export function networkOf(weights: Weights, names: string[]): (rows: Float32Array) => number[] {
  const width = weights.bias.length;
  const matrix = Float32Array.from(names.flatMap((name) => weights.features[name] ?? weights.bias.map(() => 0)));
  const bias = Float32Array.from(weights.bias);
  const sums = new Float32Array(width);
  return (rows) => {
    const scores: number[] = [];
    for (let start = 0; start < rows.length; start += names.length) {
      sums.set(bias);
      for (let column = 0; column < names.length; column++) {
        const value = rows[start + column] ?? 0;
        if (value === 0) continue;
        for (let unit = 0; unit < width; unit++)
          sums[unit] = (sums[unit] ?? 0) + value * (matrix[column * width + unit] ?? 0);
      }
      let score = sums[0] ?? 0;
      for (let unit = 1; unit < width; unit++) score += Math.max(0, sums[unit] ?? 0) * (weights.output[unit - 1] ?? 0);
      scores.push(score);
    }
    return scores;
  };
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));
