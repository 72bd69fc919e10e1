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

/** Finds the calibration of one embedder: the shipped one, or else one fitted on the shipped examples. */
export class Calibrator {
  static readonly #all = new WeakMap<Vectors, Calibrator>();
  #calibration: Calibration | Promise<Calibration> | undefined;
  #resolve: (calibration: Calibration) => void = () => {};
  #examples: Example[] = [];
  /** By example, what has arrived: its vector, or none if the model refused it. */
  readonly #embedded = new Map<number, PackedVector[]>();

  private constructor(private readonly vectors: Vectors) {}

  static of(vectors: Vectors): Calibrator {
    const calibrator = Calibrator.#all.get(vectors) ?? new Calibrator(vectors);
    Calibrator.#all.set(vectors, calibrator);
    return calibrator;
  }

  /** Whether the examples have their vectors, after which the fit takes only a moment. */
  get hasExamples(): boolean {
    return this.#embedded.size === this.#examples.length;
  }

  /** Ask only once the model has given a vector, of this size, so that a model that is down is sent no examples. */
  calibration(size: number): Calibration | Promise<Calibration> {
    const known = this.#calibration;
    if (known instanceof Promise || known?.mean.length === size) return known;
    const stored = CALIBRATIONS[this.vectors.status().model ?? ""];
    const calibration = stored?.mean.length === size ? readCalibration(stored) : this.#awaitFit();
    this.#calibration = calibration;
    if (calibration instanceof Promise && this.#examples.length === 0) this.#embedExamples(size);
    return calibration;
  }

  #awaitFit(): Promise<Calibration> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** They go through the cache and the backlog as records do, and ahead of them. */
  #embedExamples(size: number): void {
    this.#examples = JSON.parse(EXAMPLES);
    const feed = this.vectors.openFeed([EXAMPLES_OWNER], (id, vectors) => this.#receive(Number(id), vectors, size));
    feed.want(
      this.#examples.map(([, text], number) => {
        const names = { id: String(number), owner: EXAMPLES_OWNER, fingerprint: digest(text) };
        return { ...names, passages: () => [text], priority: Number.MAX_SAFE_INTEGER };
      }),
    );
  }

  #receive(example: number, vectors: PackedVector[], size: number): void {
    // The feed takes its vectors back when another model answers at the same address.
    if (this.#embedded.delete(example)) {
      if (!(this.#calibration instanceof Promise)) this.#calibration = this.#awaitFit();
      return;
    }
    this.#embedded.set(example, vectors);
    if (!this.hasExamples) return;
    const embedded = this.#examples.flatMap((_, number) => this.#embedded.get(number) ?? []);
    const accepted = this.#examples.filter((_, number) => this.#embedded.get(number)?.length);
    void finish(calibrate(accepted, embedded, embedded[0]?.values.length ?? size)).then((calibration) => {
      if (!this.hasExamples) return;
      this.#calibration = calibration;
      this.#resolve(calibration);
    });
  }
}
