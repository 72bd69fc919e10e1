import { WORD_PROBES } from "../fitted/word-probes.ts";
import { readProbes } from "./stored.ts";

export const wordProbes = readProbes(WORD_PROBES);
