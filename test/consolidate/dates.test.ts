import { expect, test } from "vitest";
import { noteLine } from "../../src/consolidate/opening/lines.ts";
import { dateBeside, whenOf } from "../../src/recall/block/schedule.ts";
import type { Note, NoteType } from "../../src/store/records.ts";
import { describePeriod, periodNamed, periodsIn } from "../../src/text/dates.ts";

/** Wednesday 17 June 2026. */
const NOW = new Date(2026, 5, 17, 12).getTime();

const noteOf = (text: string, type: NoteType = "goal"): Note => ({
  ...{ kind: "note", id: "n", owner: "me", sources: [], at: NOW, text, type },
});

test.each([
  ["dentist tomorrow at 9", "2026-06-18"],
  ["the scan is on Friday", "2026-06-19"],
  ["choir concert on Monday", "2026-06-22"],
  ["the vet is on Wednesday", "2026-06-24"],
  ["my exam is on 3 February", "2027-02-03"],
  ["MOT on the 9th at noon", "2026-07-09"],
  ["we fly to Crete next month", "2026-07"],
  ["the builders come next week", "2026-06-22 to 2026-06-28"],
  ["holiday from 3 July to 21 July", "2026-07-03 to 2026-07-21"],
  ["moved to 21 July, was 3 July", "2026-07-21"],
  ["Zahnarzt am 5. August", "2026-08-05"],
  ["la boda de mi primo es el 12 de septiembre", "2026-09-12"],
  ["下周三去医院复查", "2026-06-24"],
  ["7月4日は母の手術です", "2026-07-04"],
  ["7월 4일에 면접 있어요", "2026-07-04"],
  ["면접은 다음 금요일 (2026-06-26)", "2026-06-26"],
])("the plan %j is for %s", (text, date) => {
  expect(describePeriod(whenOf(noteOf(text))!)).toBe(date);
});

test.each([
  ["We moved to Porto last month.", "fact", " [last month = 2026-05]"],
  ["I started at the library yesterday", "fact", " [yesterday = 2026-06-16]"],
  ["the bins go out on Tuesday", "fact", ""],
  ["my birthday is 9 March", "fact", ""],
  ["never deploy on Friday", "rule", ""],
  ["we're on the 3rd floor", "goal", ""],
  ["the launch is 2026-09-01", "goal", ""],
] as const)("beside %j, a %s, stands %j", (text, type, beside) => {
  expect(dateBeside(noteOf(text, type))).toBe(beside);
});

test.each([
  ["en", "this week", "2026-06-15 to 2026-06-21"],
  ["es", "¿qué hice la semana pasada?", "2026-06-08 to 2026-06-14"],
  ["zh", "这个月有什么安排", "2026-06"],
  ["ja", "先週なにした", "2026-06-08 to 2026-06-14"],
  ["tr", "dün ne yaptım", "2026-06-16"],
  ["pl", "co robiłem w poniedziałek", "2026-06-15"],
])("in %s, %j means %s", (code, text, period) => {
  expect(periodsIn(text, { code }, NOW).map(describePeriod)).toEqual([period]);
});

test.each([
  ["I have surgery on Friday", " [said 2026-06-17]"],
  ["Ich werde morgen operiert", " [said 2026-06-17]"],
  ["I live in Leeds", ""],
])("in the opening, the fact %j is followed by %j", (text, said) => {
  expect(noteLine(noteOf(text, "fact")).text).toBe(`- ${text}${said}`);
});

test("a phrase that names no period, or two, is refused", () => {
  expect(["whenever", "03/04/2026"].map((phrase) => periodNamed(phrase, NOW))).toEqual([undefined, undefined]);
});
