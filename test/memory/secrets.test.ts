import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { maskSecrets, SECRET_PATTERNS } from "../../src/text/secrets.ts";

const filler = (length: number) => "q7Zr2mXw9LbT4cVd".repeat(20).slice(0, length);

/** Each is the text before, the credential, and the text after. They are assembled so that no scanner takes them for real. */
const CREDENTIALS = [
  ["my key is ", `sk-proj-${filler(40)}`, ", keep it"],
  ["", `sk-ant-api03-${filler(80)}`, ""],
  ["push with ", `ghp_${filler(36)}`, "."],
  ["", `xoxb-1234567890-${filler(24)}`, ""],
  ["id ", `AKIA${filler(16).toUpperCase()}`, " in us-east-1"],
  ["aws_secret_access_key = ", `${filler(20)}/${filler(19)}`, "\n"],
  ["密钥", `hf_${filler(34)}`, "请保存"],
  ["", `eyJ${filler(20)}.eyJ${filler(40)}.${filler(30)}`, ""],
  [
    "-----BEGIN RSA PRIVATE KEY-----",
    `\r\n${filler(64)}\r\n${filler(64)}\r\nAb==`,
    "\r\n-----END RSA PRIVATE KEY-----",
  ],
  ['{"key":"-----BEGIN PRIVATE KEY-----', `\\n${filler(64)}\\n${filler(20)}`, '\\n-----END PRIVATE KEY-----"}'],
  ["postgres://app:", "p@ss:word", "@db.example.com/app"],
  ["redis://:", "hunter", "@localhost"],
  ['curl -H "Authorization: Bearer ', "abcdefghij", '"'],
  ["https://api.telegram.org/bot123456789:", `AA${filler(33)}`, "/getMe"],
  ["export DB_PASSWORD=", "swordfish", "\nexport DB_HOST=db"],
  ['{"password": "', "swordfish", '"}'],
  ['{\\"api_key\\": \\"', "swordfish", '\\"}'],
  ["https://example.com/?access_token=", filler(24), "&page=2"],
  ["login --password ", "hunter22", " --user bob"],
  ["My password is ", "Tr0ub4dor!", ". Don't share it."],
  ["the password for the staging database is ", "hunter2", ""],
  ["password: ", "hunter2", ""],
  ["我的密码是", "abc12345", "，记住"],
  ["The API key for staging is ", filler(32), "."],
];

const HARMLESS = [
  "I use sk-learn-and-other-python-libraries daily",
  "const token = await getToken2(request); password: string; secret = config.secret",
  "password = hash256(password)",
  "max_tokens=4096, token: 1234567890123",
  "SyntaxError: Unexpected token: 'identifier'",
  "OPENAI_API_KEY=$OPENAI_API_KEY API_KEY=<your key> DB_PASSWORD=os.getenv('X')",
  "Authorization: Bearer $TOKEN",
  "My password is too short, and the secret is patience.",
  "https://example.com:8080/users/me@example.com and git@github.com:org/repo.git",
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8, order 550e8400-e29b-41d4-a716-446655440000",
  "private_key: /etc/ssl/private/server2024.pem",
];

test.each(CREDENTIALS)("masks the credential after %j and keeps the text around it", (before, secret, after) => {
  const masked = maskSecrets(before + secret + after);
  expect(masked).toBe(`${before}[masked]${after}`);
  expect(maskSecrets(masked)).toBe(masked);
});

test.each(HARMLESS)("leaves %j alone", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test("Python reads the patterns as JavaScript does", () => {
  const texts = [...CREDENTIALS.map((parts) => parts.join("")), ...HARMLESS];
  const script = `
import json, re, sys
patterns, texts = json.loads(sys.stdin.buffer.read())
for p in patterns:
    compiled = re.compile(p["pattern"], re.ASCII | (re.IGNORECASE if p.get("ignoreCase") else 0))
    texts = [compiled.sub(r"\\1[masked]", text) for text in texts]
print(json.dumps(texts))`;
  const output = execFileSync("python3", ["-c", script], { input: JSON.stringify([SECRET_PATTERNS, texts]) });
  expect(JSON.parse(output.toString())).toEqual(texts.map(maskSecrets));
});
