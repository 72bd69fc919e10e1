import { digest } from "../../base/hash.ts";
import { finish } from "../../base/pace.ts";
import type { PackedVector, Vectors } from "../../models/types.ts";
import { CALIBRATIONS } from "../fitted/calibrations.ts";
import { EXAMPLES } from "../fitted/examples.ts";
import { type Calibration, calibrate } from "./calibration.ts";
import type { Example } from "./probes.ts";
import { readCalibration } from "./stored.ts";

/** No person has this name, so the examples' vectors are cached apart from everyone's. */
const EXAMPLES_OWNER = "";
const EXAMPLES_PER_BATCH = 50;

/** Finds the calibration of one embedder: the shipped one, or else one fitted on the shipped examples. */
export class Calibrator {
  static readonly #all = new WeakMap<Vectors, Calibrator>();
  #calibration: Calibration | Promise<Calibration> | undefined;
  #resolve: (calibration: Calibration) => void = () => {};
  #batches: Example[][] = [];
  /** By batch, the vectors that have arrived. */
  readonly #embedded = new Map<number, PackedVector[]>();

  private constructor(private readonly vectors: Vectors) {}

  static of(vectors: Vectors): Calibrator {
    const calibrator = Calibrator.#all.get(vectors) ?? new Calibrator(vectors);
    Calibrator.#all.set(vectors, calibrator);
    return calibrator;
  }

  /** Whether the examples have their vectors, after which the fit takes only a moment. */
  get hasExamples(): boolean {
    return this.#embedded.size === this.#batches.length;
  }

  /** Ask only once the model has given a vector, of this size, so that a model that is down is sent no examples. */
  calibration(size: number): Calibration | Promise<Calibration> {
    const known = this.#calibration;
    if (known instanceof Promise || known?.mean.length === size) return known;
    const stored = CALIBRATIONS[this.vectors.status().model ?? ""];
    const calibration = stored?.mean.length === size ? readCalibration(stored) : this.#awaitFit();
    this.#calibration = calibration;
    if (calibration instanceof Promise && this.#batches.length === 0) this.#embedExamples();
    return calibration;
  }

  #awaitFit(): Promise<Calibration> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** They go through the cache and the backlog as records do, and ahead of them. */
  #embedExamples(): void {
    const all: Example[] = JSON.parse(EXAMPLES);
    while (all.length > 0) this.#batches.push(all.splice(0, EXAMPLES_PER_BATCH));
    const feed = this.vectors.openFeed([EXAMPLES_OWNER], (id, vectors) => this.#receive(Number(id), vectors));
    feed.want(
      this.#batches.map((batch, number) => {
        const texts = batch.map(([, text]) => text);
        const names = { id: String(number), owner: EXAMPLES_OWNER, fingerprint: digest(texts.join("\n")) };
        return { ...names, passages: () => texts, priority: Number.MAX_SAFE_INTEGER };
      }),
    );
  }

  #receive(batch: number, vectors: PackedVector[]): void {
    // The feed takes its vectors back when another model answers at the same address.
    if (this.#embedded.delete(batch)) {
      if (!(this.#calibration instanceof Promise)) this.#calibration = this.#awaitFit();
      return;
    }
    this.#embedded.set(batch, vectors);
    if (!this.hasExamples) return;
    // Where the model refused a text, the rest of its batch cannot be matched with their labels.
    const whole = this.#batches
      .map((examples, number) => ({ examples, own: this.#embedded.get(number) ?? [] }))
      .filter(({ examples, own }) => own.length === examples.length);
    const steps = calibrate(
      whole.flatMap(({ examples }) => examples),
      whole.flatMap(({ own }) => own),
    );
    void finish(steps).then((calibration) => {
      if (!this.hasExamples) return;
      this.#calibration = calibration;
      this.#resolve(calibration);
    });
  }
}
