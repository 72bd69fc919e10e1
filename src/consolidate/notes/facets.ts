// The sides of a person's life that a few words tell of. It goes by words alone, since a clause has no vector.
import { classify, type ProbeName } from "../../recall/probes/probes.ts";
import { wordProbes } from "../../recall/probes/word-probes.ts";
import { shared, stemsOf } from "../terms.ts";

export const FACETS: ProbeName[] = ["name", "home", "work", "household", "health"];
/** The log-odds from which a text may tell of a facet, and from which it plainly does. */
const TELLS = { maybe: -3, plainly: -1 };

/** The likeliest first. */
export function facetsIn(text: string, least = TELLS.maybe): ProbeName[] {
  const logOdds = classify(text, wordProbes);
  return FACETS.filter((facet) => logOdds(facet) > least).sort((a, b) => logOdds(b) - logOdds(a));
}

export const plainFacetsIn = (text: string): ProbeName[] => facetsIn(text, TELLS.plainly);

/** Whether a later statement is about this part of an earlier one. */
export function bearsOn(later: string, part: string): boolean {
  const [facet] = facetsIn(part);
  return shared(stemsOf(part), stemsOf(later)).length > 0 || (facet !== undefined && facetsIn(later)[0] === facet);
}

/** Whether a sentence tells of something that all these rewordings of it leave out. */
export function tellsMore(sentence: string, rewordings: string[]): boolean {
  const told = rewordings.flatMap((text) => facetsIn(text));
  return plainFacetsIn(sentence).some((facet) => !told.includes(facet));
}
