import { counted, numeral } from "../../base/wording.ts";
import { VIEW_CHARS } from "../limits.ts";
import { clip, fitList } from "../text/clip.ts";
import { jsonStart, minified, unescaped, walkJson } from "../text/json.ts";
import { FEWEST_RECORDS, type JsonList, jsonRecords, mainList } from "../text/records.ts";
import { shareOf } from "../text/rows.ts";
import { describeRecords } from "./records.ts";
import { type Description, type Recogniser, type Shape, titled } from "./shape.ts";
import { oddestFirst, Tally, VALUE_CHARS } from "./tally.ts";
import { drawTree, type TreeStyle } from "./tree.ts";

/** One object or array in the text. */
interface Container {
  key: string | undefined;
  start: number;
  end: number;
  field: Field;
}

/** All the values that stand at one path, with array positions left out. */
class Field {
  objects = 0;
  arrays = 0;
  readonly values = new Tally<Container>();
  members = new Map<string, Field>();
  /** Members of which no account was kept, because there were too many. */
  unlisted = 0;
  items?: Field;
  /** For an object whose keys are names rather than fields: all its members as one. */
  each?: Field;
  first?: Container;

  constructor(
    readonly name: string,
    readonly holder: Container | undefined,
  ) {}

  get count(): number {
    return this.objects + this.arrays + this.values.total;
  }

  member(name: string, holder: Container | undefined): Field {
    const member = this.members.get(name) ?? new Field(name, holder);
    this.members.set(name, member);
    return member;
  }

  item(holder: Container | undefined): Field {
    this.items ??= new Field("[]", holder);
    return this.items;
  }

  absorb(other: Field): void {
    this.objects += other.objects;
    this.arrays += other.arrays;
    this.unlisted += other.unlisted;
    this.first ??= other.first;
    this.values.absorb(other.values);
    for (const [name, member] of other.members) this.member(name, member.holder).absorb(member);
    if (other.items) this.item(other.items.holder).absorb(other.items);
  }
}

const DEEPEST = 9;
const MOST_MEMBERS = 600;
const MOST_FIELDS = 20_000;

/** Past these sizes a table could show few of the records, and an outline takes a third of the time. */
const MOST_TABULATED = { chars: 4_000_000, records: 5000 };

/** The fields of the JSON values at `start`, where those end, and their longest string. */
function survey(text: string, start: number): { root: Field; end: number; longest: string } {
  const top: Container = { key: undefined, start, end: start, field: new Field("", undefined) };
  const open = [top];
  const ignored = new Field("", undefined);
  let fields = 0;
  let longest = "";
  const fieldFor = (key: string | undefined, holder: Container): Field => {
    const parent = holder.field;
    if (key === undefined) return parent.item(holder);
    const known = parent.members.get(key);
    if (known) return known;
    if (parent.members.size < MOST_MEMBERS && (fields++ < MOST_FIELDS || open.length <= 3))
      return parent.member(key, holder);
    parent.unlisted++;
    return ignored;
  };
  const end = walkJson(text, start, {
    open(key, start) {
      const field = fieldFor(key, open.at(-1) as Container);
      const container = { key, start, end: start, field };
      if (text.charCodeAt(start) === 123) field.objects++;
      else field.arrays++;
      field.first ??= container;
      return open.push(container) <= DEEPEST && field !== ignored;
    },
    close(end) {
      (open.pop() as Container).end = end;
    },
    scalar(key, start, end) {
      if (end - start > longest.length) longest = text.slice(start, end);
      const holder = open.at(-1) as Container;
      fieldFor(key, holder).values.add(text.slice(start, Math.min(end, start + VALUE_CHARS + 2)), holder);
    },
  });
  top.end = end;
  return { root: top.field, end, longest };
}

/** Finds the objects that are keyed collections, such as packages by name, and merges their members. */
function mergeCollections(field: Field): Field[] {
  const members = [...field.members.values()];
  const nested = members.filter((member) => member.objects + member.arrays > 0);
  const innerNames = nested.flatMap((member) => [...member.members.keys()]);
  const areAlike = nested.length > members.length * 0.9 && new Set(innerNames).size * 3 <= innerNames.length;
  const areFields =
    field.objects > 2 && members.filter(({ count }) => count * 2 > field.objects).length * 3 > members.length;
  if (!areFields && members.length > (areAlike ? 6 : nested.length > 0 ? 150 : 40)) {
    field.each = new Field("(each)", undefined);
    for (const member of members) field.each.absorb(member);
  }
  return [
    field,
    ...[...(field.each ? [field.each] : members), ...(field.items ? [field.items] : [])].flatMap(mergeCollections),
  ];
}

/** An array is drawn as one with its items. */
const innermost = (field: Field): Field => (field.items && field.objects === 0 ? innermost(field.items) : field);

function summary(field: Field, width: number): string {
  const parts: string[] = [];
  if (field.arrays > 0) {
    const size = `${field.arrays > 1 ? `${numeral(field.arrays)} arrays, in all` : "array of"} ${numeral(field.items?.count ?? 0)}`;
    const items = field.items && field.objects === 0 ? summary(field.items, width) : "";
    parts.push(items ? `${size}: ${items}` : size);
  }
  if (field.objects > 0) {
    const keys = field.members.size + field.unlisted;
    parts.push(field.objects > 1 ? "objects" : `object with ${counted(keys, "key")}`);
  }
  if (field.values.total > 0) parts.push(field.values.describe(width));
  return parts.join(" or ");
}

function keyList(field: Field, width: number): string {
  const { members, unlisted } = innermost(field);
  if (members.size === 0 || width < 20) return "";
  return ` {${fitList(
    [...members.keys()].map((key) => clip(key, 60)),
    members.size + unlisted,
    width,
  )}}`;
}

function label(field: Field): string {
  const siblings = field.holder?.field.objects ?? 0;
  return `${clip(field.name, 60)}${field.count < siblings ? ` (in ${numeral(field.count)})` : ""}: `;
}

const STYLE: TreeStyle<Field> = {
  open: (field, width) =>
    label(field) + summary(field, 120) + (innermost(field).each ? keyList(field, 100 + width * 2) : ""),
  closed: (field, width) =>
    label(field) + summary(field, Math.min(width, 170)) + keyList(field, width > 200 ? width - 120 : width),
  children(field) {
    const { each, members } = innermost(field);
    return each ? [each] : [...members.values()];
  },
};

/** Records that hold a rare value or a rare key. */
const oddRecords = (fields: Field[]): Container[] =>
  oddestFirst(
    fields.flatMap((field) => [
      ...field.values.oddities(),
      ...[...(field.each ? [] : field.members.values())].flatMap(({ count, holder, name }) =>
        holder && count * 30 < field.objects
          ? [{ where: holder, oddness: 1 / count + (/err|fail/i.test(name) ? 2 : 0) }]
          : [],
      ),
    ]),
  );

/** Some fields to read, if the objects are the items of an array that makes up most of the text. */
function fieldNamesOf({ name, holder, objects, count, members, each }: Field, chars: number): string[] | undefined {
  const isMainList = name === "[]" && !each && objects === count && holder && holder.end - holder.start > chars / 2;
  const names = [...members.values()].filter(({ values }) => values.total > 0).map((member) => member.name);
  return isMainList && objects >= FEWEST_RECORDS && names.length > 0 ? names.slice(0, 6) : undefined;
}

/** `end` is where the JSON ends in the text. */
type JsonShape = Pick<Shape, "describe" | "enclosed"> & { end: number };

/** JSON of any form: all of it without white space if that fits, or else its keys and values, and the odd records. */
function outlineOf(text: string, start: number): JsonShape {
  const { root, end, longest } = survey(text, start);
  const quote = ({ key, start, end }: Container): string => {
    const source = text.slice(start, Math.min(end, start + 3000)).replace(/\s*\n\s*/g, " ");
    return clip(key === undefined ? source : `"${key}": ${source}`, 320);
  };
  function describe(maxChars: number): Description {
    const whole = end - start < maxChars * 5 ? minified(text.slice(start, end)) : undefined;
    if (whole !== undefined && whole.length <= maxChars) return { text: whole };
    const isStream = root.items?.count !== 1;
    const top = Object.assign(isStream ? root : (root.items as Field), { name: isStream ? "JSON lines" : "JSON" });
    if (isStream) root.arrays = 1;
    const fields = mergeCollections(top);
    const odd = oddRecords(fields).map(quote);
    let view = drawTree(top, STYLE, maxChars * (odd.length > 0 ? 0.75 : 0.88));
    const records = fields.find(({ objects }) => objects > 2);
    view += titled("First record:", records?.first ? [quote(records.first)] : [], maxChars - view.length);
    view += titled("Records that stand out:", odd, maxChars - view.length);
    const spare = (maxChars - view.length) / 2;
    if (spare > VIEW_CHARS) view += `\nIt starts:\n${clip(minified(text.slice(start, start + spare * 3)), spare)}`;
    const names = records && fieldNamesOf(records, text.length);
    const read = names ? { fields: names } : undefined;
    return { text: view, missing: { what: "the values that this outline only sums up", read } };
  }
  const isEnclosing = longest.length > Math.max(2000, text.length * 0.3);
  return { end, describe, enclosed: isEnclosing ? unescaped(longest.slice(1, -1)) : undefined };
}

/** JSON that is mostly one list of like objects: what stands around the list, and then the list as a table. */
function listOf(text: string, start: number, list: JsonList): JsonShape | undefined {
  const records = jsonRecords(text, list);
  if (!records) return undefined;
  const rest = `${text.slice(start, list.start)}"(below)"${text.slice(list.end)}`;
  const around = list.path === "" ? undefined : outlineOf(rest, 0);
  return {
    end: around ? around.end - rest.length + text.length : list.end,
    describe(maxChars) {
      const outer = around?.describe(maxChars / 4);
      const lead = outer ? `JSON, with the records at ${list.path} set out below:\n${outer.text}\n` : "JSON: ";
      const table = describeRecords(records, "record", maxChars - lead.length);
      return { text: lead + table.text, missing: table.missing ?? outer?.missing };
    },
  };
}

/** A line of JSON that has a level, or a message and a time. */
const LOG_RECORD =
  /^\{(?:.*"(?:@?level|lvl|severity|levelname|log\.level|msg|Action)": ?["\d]|(?=.*"message":).*"(?:@?timestamp|time|ts)":)/;

/** JSON, as one value or one to a line. */
export const jsonShape: Recogniser = (rows) => {
  const { text } = rows;
  const start = jsonStart(text);
  const isLog = shareOf(rows.sample(30, 2000), LOG_RECORD) > 0.5;
  if (start < 0 || (isLog && rows.lineCount > 5)) return undefined;
  const list = text.length <= MOST_TABULATED.chars ? mainList(text, MOST_TABULATED.records) : undefined;
  const { end, ...shape } = (list && listOf(text, start, list)) ?? outlineOf(text, start);
  if (end - start < text.length * 0.6) return undefined;
  return { kind: "data", ...shape, covers: (row) => rows.end(row) > start && rows.start(row) < end };
};
