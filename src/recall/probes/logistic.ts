// Logistic regression over dense or sparse vectors.

/** Without `indices` it is dense. */
export interface Row {
  values: Float32Array;
  indices?: Uint16Array;
}

export interface Linear {
  weights: Float32Array;
  bias: number;
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function logOddsOf({ weights, bias }: Linear, { values, indices }: Row): number {
  let sum = bias;
  if (indices)
    for (let i = 0; i < values.length; i++) sum += (values[i] as number) * (weights[indices[i] as number] as number);
  else for (let i = 0; i < values.length; i++) sum += (values[i] as number) * (weights[i] as number);
  return sum;
}

function addRow(model: Linear, { values, indices }: Row, factor: number): void {
  const { weights } = model;
  model.bias += factor;
  for (let i = 0; i < values.length; i++)
    (weights[indices ? (indices[i] as number) : i] as number) += factor * (values[i] as number);
}

/** The inverse of the L2 penalty, for rows of unit length. */
const COST = 6;
const EPOCHS = 12;
/** A prime, so that stepping by it visits every example, in an order that mixes them. */
const STRIDE = 104_729;

/** Fits by dual coordinate ascent, which has no learning rate to suit to a model. It can pause at each `yield`. */
export function* fitLogistic(examples: { row: Row; label: boolean }[], size: number): Generator<void, Linear> {
  const model = { weights: new Float32Array(size), bias: 0 };
  const duals = new Float32Array(examples.length);
  for (let step = 0; step < EPOCHS * examples.length; step++) {
    const at = (step * STRIDE) % examples.length;
    const { row, label } = examples[at] as (typeof examples)[number];
    const change = (Number(label) - sigmoid(logOddsOf(model, row)) - (duals[at] ?? 0)) / (1 + COST / 2);
    duals[at] = (duals[at] ?? 0) + change;
    addRow(model, row, COST * change);
    if (step % 100 === 0) yield;
  }
  return model;
}
