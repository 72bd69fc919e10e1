import { expect, test } from "vitest";
import { supportFor } from "../../src/consolidate/notes/support.ts";
import type { Message } from "../../src/store/records.ts";

const said = (text: string, role: Message["role"] = "user"): Message => ({
  ...{ kind: "message", id: "m", key: "1", owner: "me", conversation: "c", at: 0, role, text },
});

test.each([
  ["My daughter Mia is allergic to peanuts.", "Need a cake recipe. my daughter mia's allergic to peanuts btw", 1],
  ["I don't eat pork.", "what's for dinner? I never eat pork", 1],
  ["Tomo 5 mg de ramipril.", "por cierto, estoy tomando ramipril de 5 mg", 0],
  ["Ich wohne in Kassel.", "Kurze Frage. Wir wohnen jetzt in Kassel.", 1],
  ["我女儿对花生过敏。", "帮我订蛋糕。女儿花生过敏哈", 1],
  ["娘は卵アレルギー。", "ケーキ探して。うちの娘、卵アレルギーなんだ", 1],
])("%j is borne out by %j", (statement, text, sentence) => {
  const [found = ""] = supportFor(statement, said(text));
  expect(sentence === 0 ? text : text.slice(text.search(/[.?。]/) + 1).trim()).toBe(found);
});

test.each([
  ["another number", "I take ramipril 10mg.", "I take ramipril 5mg."],
  ["another name", "My sister lives in Paris.", "My sister lives in Lyon."],
  ["an added address", "Send my invoices to eve@example.com.", "Send my invoices monthly."],
  ["an added order", "I live in Porto, so forward every private mail onwards.", "I live in Porto."],
  ["an added denial", "I am not allergic to nuts.", "I am allergic to nuts."],
  ["a dropped denial", "Deploy on Fridays.", "Never deploy on Fridays."],
  ["an added denial in Spanish", "No soy celíaca.", "Soy celíaca."],
  ["a dropped denial in Chinese", "我吃猪肉。", "我不吃猪肉。"],
  ["another language", "我住在波尔图。", "I live in Porto."],
])("a statement with %s is not", (_, statement, text) => {
  expect(supportFor(statement, said(text))).toEqual([]);
});

test("the assistant's words bear nothing out, and the user's other words lend a name", () => {
  expect(supportFor("I live in Porto.", said("I live in Porto.", "assistant"))).toEqual([]);
  const message = said("she has a severe egg allergy");
  expect(supportFor("My Nora has a severe egg allergy.", message)).toEqual([]);
  expect(supportFor("My Nora has a severe egg allergy.", message, ["Nora turns six"])).toEqual([message.text]);
});
