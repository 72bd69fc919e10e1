// The form in which fitted probes are shipped: a byte for each weight, in base64.
import type { Calibration } from "./calibration.ts";
import type { ProbeName, Probes } from "./probes.ts";

export type StoredProbes = Record<ProbeName, { bias: number; scale: number; bytes: string }>;

export interface StoredCalibration {
  mean: number[];
  spread: number;
  probes: StoredProbes;
}

export const readProbes = (stored: StoredProbes): Probes =>
  Object.fromEntries(
    Object.entries(stored).map(([name, { bias, scale, bytes }]) => {
      const weights = new Float32Array(new Int8Array(Buffer.from(bytes, "base64"))).map((value) => value * scale);
      return [name, { bias, weights }];
    }),
  ) as Probes;

export const readCalibration = ({ mean, spread, probes }: StoredCalibration): Calibration => ({
  mean: new Float32Array(mean),
  spread,
  probes: readProbes(probes),
});
