import fc from "fast-check";
import { expect, test } from "vitest";
import { noText, ReplyText } from "../../src/hosts/hermes/runs/reply-text.ts";
import { maskSecrets } from "../../src/text/secrets.ts";

const BODY = "a1B2c3".repeat(6);
const SECRETS = [
  `ghp_${BODY}`,
  `postgres://app:${BODY}@db/shop`,
  `the password for the old router is now ${BODY}.`,
  `Authorization: Bearer ${BODY}`,
  `{"secret": "ünï${BODY}"}`,
  `密码是${BODY}，`,
  `-----BEGIN RSA PRIVATE KEY-----\n${BODY}\n${BODY}\nab==\n-----END RSA PRIVATE KEY-----`,
];

test("a reply is masked as if it had come whole, however it is cut", () => {
  const parts = fc.array(fc.constantFrom(...SECRETS, "Use", "this.\n", "你好。", "word ".repeat(50)), { maxLength: 6 });
  fc.assert(
    fc.property(parts, fc.infiniteStream(fc.integer({ min: 1, max: 30 })), (words, sizes) => {
      const whole = words.join(" ");
      const reply = new ReplyText(noText());
      let shown = "";
      for (let from = 0; from < whole.length; ) {
        const to = from + sizes.next().value;
        shown += reply.add(whole.slice(from, to));
        from = to;
      }
      expect(shown + reply.endReply()).toBe(maskSecrets(whole));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("only an unfinished word waits, and a pause gives it up unless it may be part of a secret", () => {
  const reply = new ReplyText(noText());
  expect([reply.add("你好"), reply.add(" Let me look."), reply.pause()]).toEqual(["你好", " Let me ", "look."]);
  expect([reply.add(" ghp_a1B2"), reply.pause(), reply.add(`${BODY} gh`)]).toEqual([" ", "", "[masked] "]);
  expect([reply.pause(), reply.add(`p_${BODY} `)]).toEqual(["gh", "[masked] "]);
});

test("replies are parted by one blank line", () => {
  const reply = new ReplyText(noText());
  const said = ["One.", "Two.", "\n\nThree."].map((text) => reply.add(text) + reply.endReply());
  expect(said.join("")).toBe("One.\n\nTwo.\n\nThree.");
});
