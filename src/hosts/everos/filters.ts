import { KeryxError } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { toMilliseconds } from "./schemas.ts";

/** What a filter sees of an item. A condition holds if one of the field's values meets it. */
export interface Facets {
  session_id: string[];
  parent_type: string[];
  parent_id: string[];
  sender_id: string[];
  timestamp: number[];
}

export type Filter = (facets: Facets) => boolean;

type Field = keyof Facets;
type Value = string | number;

const FIELDS: string[] = ["session_id", "parent_type", "parent_id", "sender_id", "timestamp"] satisfies Field[];
const MAX_DEPTH = 100;

const COMPARISONS = new Map<string, (value: Value, given: Value) => boolean>([
  ["eq", (value, given) => value === given],
  ["ne", (value, given) => value !== given],
  ["gt", (value, given) => value > given],
  ["gte", (value, given) => value >= given],
  ["lt", (value, given) => value < given],
  ["lte", (value, given) => value <= given],
]);

const refusal = (reason: string, path: string): KeryxError => new KeryxError("invalid_input", `${reason}: ${path}`);

/** A time with no offset is in UTC. */
function timeOf(text: string): number {
  const [, day, clock = "00:00", offset = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-]\d\d:?\d\d)?)?$/.exec(text) ?? [];
  return day ? Date.parse(`${day}T${clock}${offset}`) : Number.NaN;
}

function literal(field: Field, given: unknown, path: string): Value {
  if (field !== "timestamp") {
    if (typeof given === "string") return given;
    throw refusal("Must be a string", path);
  }
  const at = typeof given === "string" ? timeOf(given) : typeof given === "number" && toMilliseconds(given);
  if (at === false || Number.isNaN(at)) throw refusal("Must be epoch milliseconds or an ISO 8601 time", path);
  return at;
}

function condition(field: Field, operator: string, given: unknown, path: string): Filter {
  if (operator === "in") {
    if (!Array.isArray(given) || given.length === 0) throw refusal("`in` takes a list that is not empty", path);
    const wanted = new Set(given.map((item) => literal(field, item, path)));
    return (facets) => facets[field].some((value) => wanted.has(value));
  }
  const holds = field !== "sender_id" || operator === "eq" ? COMPARISONS.get(operator) : undefined;
  if (!holds) throw refusal(`Unsupported operator ${JSON.stringify(operator)}`, path);
  const other = literal(field, given, path);
  return (facets) => facets[field].some((value) => holds(value, other));
}

const combined = (filters: Filter[], mode: "every" | "some"): Filter[] =>
  filters.length === 0 ? [] : [(facets) => filters[mode]((filter) => filter(facets))];

/** No filter if the node sets no condition, so that an empty branch of an `OR` does not let everything through. */
function compile(node: unknown, path: string, depth: number): Filter[] {
  if (!isRecord(node)) throw refusal("Must be an object", path);
  if (depth > MAX_DEPTH) throw refusal(`Is nested over ${MAX_DEPTH} deep`, "filters");
  const parts = Object.entries(node).flatMap(([key, value]): Filter[] => {
    const here = `${path}.${key}`;
    if (value === null) return [];
    if (key === "AND" || key === "OR") {
      if (!Array.isArray(value)) throw refusal("Must be a list", here);
      const branches = value.flatMap((child, index) => compile(child, `${here}.${index}`, depth + 1));
      return combined(branches, key === "AND" ? "every" : "some");
    }
    if (!FIELDS.includes(key)) throw refusal("Unsupported filter field", here);
    const operators = Object.entries(isRecord(value) ? value : { eq: value });
    if (operators.length === 0) throw refusal("Names no operator", here);
    return operators.map(([operator, given]) => condition(key as Field, operator, given, here));
  });
  return combined(parts, "every");
}

/** Undefined when the filters let everything through. */
export const compileFilters = (filters: unknown = {}): Filter | undefined => compile(filters, "filters", 0)[0];
