import { expect, test } from "vitest";
import { SearchWords } from "../../src/text/search-words.ts";

test.each([
  ["port", "Support opened two ports.", true, ["ports"]],
  ["cat", "A category of cats", true, ["cats"]],
  ["cat", "A category", false, []],
  ["cafe zurich", "Das Café in Zürich", true, ["Café", "Zürich"]],
  ["where is the red van", "The van is here", false, ["van"]],
  ["cashe", "Allergic to cashews", false, ["cashews"]],
  ["护照", "我的护照在抽屉里，要保护好", true, ["护照"]],
  ["护照", "保护照片", true, ["护照"]],
  ["护照", "保护环境", false, []],
  ["猫 redis", "我的猫喜欢Redis服务器", true, ["猫", "Redis"]],
  ["INV-2024-07", "Invoice INV-2024-08", false, ["INV", "2024"]],
  ["the", "the end", false, []],
])("%s in %s", (query, text, hasAll, marked) => {
  const words = new SearchWords(query);
  expect(words.areAllIn(text)).toBe(hasAll);
  expect(words.spansIn(text).map((span) => text.slice(...span))).toEqual(marked);
});
