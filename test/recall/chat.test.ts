import { describe, expect, test } from "vitest";
import { readQuery } from "../../src/recall/query/query.ts";
import { corpusOf, daysAgo, message, NOW, open, useEmbedder } from "./support.ts";

const embedder = useEmbedder();

const chat = (days: number, lines: string) =>
  lines
    .trim()
    .split(/\n\s*/)
    .map((line, turn) => {
      const [name, text] = line.split(": ") as [string, string];
      return message(text, { name, conversation: `chat-${days}`, at: daysAgo(days) + turn * 20_000 });
    });

/** Two friends, both in the user role. */
const FRIENDS = [
  ...chat(
    14,
    `Katherine: heyy bobby!
    Katherine: u up
    Roberto Alvarez: yo kat
    Roberto Alvarez: just made ramen for dinner lol
    Katherine: omg 😭
    Katherine: whats ur dogs name again
    Roberto Alvarez: lmao
    Roberto Alvarez: waffles 🐶
    Katherine: my sister is a nurse btw
    Katherine: shes sooo tired all the time
    Roberto Alvarez: never been a fan of hospitals`,
  ),
  ...chat(
    9,
    `Roberto Alvarez: morning ☀️
    Roberto Alvarez: my sister is a pilot now!!
    Katherine: no wayyy
    Katherine: thanks man!
    Roberto Alvarez: made tacos for dinner
    Roberto Alvarez: burnt em tho
    Katherine: dont know how u do it
    Katherine: i made risotto for dinner
    Roberto Alvarez: my cousin rob got a kayak`,
  ),
  ...chat(
    2,
    `Katherine: got a new job at the libary
    Katherine: i start monday
    Roberto Alvarez: yooo congrats 🎉
    Roberto Alvarez: made curry for dinner
    Katherine: nice`,
  ),
];

const namedBy = (text: string, records = FRIENDS) => readQuery({ text, at: NOW }, corpusOf(records)).speakers;

describe("a question names a speaker", () => {
  test.each([
    ["What does Roberto's sister do?", ["Roberto Alvarez"]],
    ["what does robertos sister do", ["Roberto Alvarez"]],
    ["What did Mr Alvarez cook?", ["Roberto Alvarez"]],
    ["What did Bobby cook?", ["Roberto Alvarez"]],
    ["what did kat cook", ["Katherine"]],
    ["What did Kath cook?", ["Katherine"]],
    ["What did Katharine tell Roberto?", ["Katherine", "Roberto Alvarez"]],
    ["What did Rob buy?", []],
    ["who was the man with the robe?", []],
  ])("%j: %j", (text, speakers) => {
    expect(namedBy(text)).toEqual(speakers);
  });

  test.each([
    ["What did Ana Costa cook?", ["Ana Costa"]],
    ["What did Ana cook?", ["Ana Silva", "Ana Costa"]],
    ["What did Will cook?", ["Will"]],
    ["Will it rain?", []],
    ["there's a leak", []],
    ["what did patel say", ["Dr. Patel"]],
    ["What did Dr Jones say?", []],
    ["what did mia cook", ["🌸 mia92"]],
    ["how do I make green curry?", []],
    ["王小明喜欢什么？", ["王小明"]],
    ["王老师喜欢什么？", []],
  ])("in a group, %j: %j", (text, speakers) => {
    const names = ["Ana Silva", "Ana Costa", "Will", "Dr. Patel", "🌸 mia92", "Tom Green", "Theresa", "王小明"];
    expect(namedBy(text, chat(1, names.map((name) => `${name}: hello`).join("\n")))).toEqual(speakers);
  });
});

test.each([
  ["What does Kat's sister do?", "nurse"],
  ["What does Bobby's sister do?", "pilot"],
  ["What did Roberto make for dinner on 08.06.2026?", "tacos"],
  ["what did roberto make for dinner on jun 3rd", "ramen"],
  ["What did Katherine make for dinner?", "risotto"],
  ["What did Rob get?", "kayak"],
])("between friends, %j is answered in the first two hits", async (ask, answer) => {
  const { texts, recall } = await open(FRIENDS, { vectors: embedder() });
  expect((await texts(ask, { limit: 2 })).join()).toContain(answer);
  expect((await recall(ask)).text).toContain(answer);
});

test("a word that was misspelt in the chat is found", async () => {
  const { texts } = await open(FRIENDS, { vectors: embedder() });
  expect((await texts("Does Katherine work at a library?", { limit: 2 })).join()).toContain("libary");
});

test("an answer in a burst of short messages is found through its question", async () => {
  const { texts } = await open(FRIENDS, { vectors: embedder() });
  expect(await texts("What is the name of Roberto's dog?", { limit: 5 })).toContain("waffles 🐶");
});
