import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SECRET_PREFIX } from "../../src/base/credentials.ts";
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
  ["https://api.telegram.org/bot", `123456789:AA${filler(33)}`, "/getMe"],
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
  ...["     2\t", "+", "web-1  | "].map((prefix) => [
    `${prefix}-----BEGIN OPENSSH PRIVATE KEY-----`,
    `\n${prefix}${filler(70)}\n${prefix}${filler(70)}\n${prefix}Ab==\n${prefix}`.trimEnd(),
    `${prefix.slice(prefix.trimEnd().length)}-----END OPENSSH PRIVATE KEY-----`,
  ]),
  ["1|-----BEGIN EC PRIVATE KEY-----", `\n2|${filler(64)}\n3|${filler(64)}`, "\n\n[cut off]"],
  ...["a&b&c9", "tr(ee)house", "correct horse battery", "$ecr3t!x"].map((value) => [
    "A=1\nDB_PASSWORD=",
    value,
    "\nB=2",
  ]),
  ["DB_PASSWORD='", "two words", "'"],
  ["PGPASSWORD=", "swordfish", " psql -h db"],
  ["    POSTGRES_PASSWORD: ", "lettersonly", "\n"],
  ["  password: ", "lettersonly", "\n  port: 5432"],
  ["SECRET_KEY = '", "django-insecure-a(b)#c$d&e*f!g", "'"],
  ["define('DB_PASSWORD', '", "swordfish", "');"],
  ["- name: DB_PASSWORD\n  value: ", "swordfish", "\n"],
  ["**Password:** ", "swordfish", "\n"],
  ["- **API key**: `", filler(20), "`"],
  ['{"out":"token\\n', `ghp_${filler(36)}`, '\\n"}'],
  ['{"out":"key\\n', `sk-${filler(36)}`, '\\n"}'],
  ["sshpass -p ", "swordfish", " ssh -p 2222 pi@cam"],
  ["sshpass -p '", "two words", "' scp a b"],
  ["curl -s -u admin:", "swordfish", " https://example.com"],
  ["mysql -u root -p", "swordfish", " shop"],
  ["redis-cli -h db -a ", "swordfish", " ping"],
  ["docker login -u me -p ", "swordfish", ""],
  ["machine example.com login me password ", "swordfish", "\n"],
  ["machine example.com\n  login me\n  password ", "swordfish", "\n"],
  ["Cookie: ", `theme=dark; session=${filler(32)}`, "\r\n"],
  ["CREATE USER app WITH PASSWORD '", "swordfish", "';"],
  ["ALTER USER 'a'@'%' IDENTIFIED BY '", "swordfish", "';"],
  ["Server=db;User Id=sa;Password=", "sword!fish", ";"],
  ["<password>", "swordfish", "</password>"],
  ["Recovery Key 2: ", filler(44), "\n"],
  ["nmcli dev wifi connect Attic password ", "swordfish42", ""],
  ["echo '", "swordfish", "' | sudo -S reboot"],
  ['echo "pi:', "swordfish", '" | sudo chpasswd'],
  ["echo ", "swordfish", " | docker login -u me --password-stdin"],
  ["smbclient //nas/films -U me%", "swordfish", ""],
  ["lftp -u me,", "swordfish", " ftp.example.com"],
  ["sqlplus scott/", "swordfish", "\n"],
  ["htpasswd -bc users.txt me ", "swordfish", "\n"],
  ["rabbitmqctl add_user me ", "swordfish", "\n"],
  ['ConvertTo-SecureString "', "two words", '" -AsPlainText'],
  ["7z a -p", "swordfish", " tax.7z tax/"],
  ['The guest password is "', "three plain words", '".'],
  ["user: me, pw: ", "swordfish42", ""],
  ["Das Passwort für den Router lautet ", "Schwertfisch42", "."],
  ["New password generated for admin: ", "k;7Rw&x(2Lq", "\n"],
  ['  "password" : "', "swordfish", '",\n'],
  ["settings['API_KEY'] = '", "swordfish", "'"],
  ['protocol_key = "', filler(32), '"'],
  ["| **Password** | ", "swordfish42", " |"],
  ['<add key="DbPassword" value="', "swordfish", '"/>'],
  ['get(url, auth=("me", "', "swordfish", '"))'],
  ["SSHPASS=", "swordfish", " sshpass -e ssh cam"],
  ["localhost:6379> auth ", "swordfish", "\n"],
  ["example.com\tFALSE\t/\tTRUE\t0\tsid\t", filler(32), "\n"],
  ["https://example.com/a?X-Goog-Signature=", filler(40), "&b=1"],
  ["Пароль для почты: ", "swordfish42", ""],
  ["db:5432:shop:app:", "swordfish", "\n"],
  ...["Hasło do panelu to ", "şifrem ", "Mật khẩu là ", "密码", "mi clave del correo es ", "rootpw "].map((cue) => [
    cue,
    "Madeup2291",
    " ok",
  ]),
  ["the router's login is admin / ", "Made!Up12", "."],
  ["use ", "Made#Up12", " as the password"],
  ["the password is ", "made-up-for-this-test", "."],
  ["Password:\n", "Made4Up!", "\n"],
  ["  password: >-\n    ", "Made4Up!", "\n"],
  ["| user | password |\n|---|---|\n| bob | ", "Made!Up12", " |"],
  ["[smtp.example.com]:587 me@example.com:", "Madeup2291", "\n"],
  ["use this token ", filler(40), " for the forge"],
  ["Use this password to proceed:\n\n", filler(32), "\n"],
  ["<key>APIToken</key>\n<string>", filler(32), "</string>"],
  ["<key>Password</key>\n<string>", "swordfish", "</string>"],
  ['{"name":"DB_PASSWORD","value":"', "swordfish", '"}'],
  ['const password: string = "', "swordfish", '";'],
  ["process.env.JWT_SECRET || '", "swordfish", "'"],
  ["auth: { user: 'me', pass: '", "swordfish", "' }"],
  ["host=db password=", "swordfish", " dbname=shop"],
  ["ENV MYSQL_ROOT_PASSWORD ", "swordfish", "\n"],
  ["WEATHER_KEY=", filler(32).toLowerCase(), "\n"],
  ['smtp.login("me@example.com", "', "swordfish", '")'],
  ['getConnection(url, "shop", "', "swordfish42", '")'],
  ["root:", "swordfish", "@tcp(db:3306)/shop"],
  ["jdbc:oracle:thin:scott/", "swordfish", "\n"],
  ["https://", filler(32), "@errors.example.com/1"],
  ["me:$6$", `salt$${filler(60)}`, ":19000:"],
  ["Private-Lines: 1", `\n${filler(48)}`, "\nPrivate-MAC:"],
  ['gh secret set KEY --body "', "swordfish", '"'],
  ['ssh-keygen -t ed25519 -N "', "two words", '"'],
  ["my seed phrase is ", "only fake words ".repeat(4).trim(), "."],
  ["my app password is ", "fake fake fake fake", "."],
  ["cat operator.token\n", `${SECRET_PREFIX}${filler(43)}`, "\n"],
  ["", `${filler(20)}AB${filler(21)}`, "\n"],
  ["the new password is: ", "Made4Up&Too", ""],
  ["tunnel install ", `eyJhIjoi${filler(60)}`, "\n"],
  ["/films?X-App-Token=", "qZRmXw-bTcVDkLpQaYeN", ""],
  ["account = 12\nkey = ", "qZRmXw9bTcVDkLpQaYeN4hJsWu", "\n"],
  ['new Db("localhost", "shop", "', "Made-up-77", '", "shop")'],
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
  `POSTGRES_PASSWORD: \${POSTGRES_PASSWORD}\nSECRET_KEY = os.environ['SECRET_KEY']\nAPI_KEY = settings.API_KEY\n`,
  "interface Login {\n  password: string\n  secret: Buffer;\n}\nself.password = password\n",
  `{"password": "Enter your password", "secret": "\${SECRET}"}`,
  "mysql -u root -p shop; mkdir -p a/b; ssh -p 2222 host; docker run -u 1000:1000 -p 80:80 mongo",
  "Use --password to give it, or --password-stdin.",
  'if (pem.startsWith("-----BEGIN PRIVATE KEY-----") && pem.endsWith("-----END PRIVATE KEY-----")) return;',
  "Access denied for user 'me'@'localhost' (using password: YES)\nPASS: test_2fa_login.sh\n",
  'echo "$TOKEN" | docker login --password-stdin; echo "pi:$NEW" | chpasswd; echo done | tee log',
  "Password changed on: 2024-03-01, and we hash each password argon2id style.",
  `<b>Password:</b>\nexistingSecret: shop-db\npublic_key = ${filler(44)}\ncache_key: 9fceb02d0ae598e95dc970b74767f19372d61af8`,
  "The password is case-sensitive. My password is different now, and the old password is compromised.",
  "I keep my passwords in a vault on Windows11, as user Bob asked in Issue#4821",
  "The token was added in commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "file(TOKENIZER_FILE, '9fceb02d0ae598e95dc970b74767f19372d61af8')\nsigningkey = 0123456789ABCDEF\n",
  "The login and password fields are both required.",
  "arn:aws:secretsmanager:us-east-1:123456789012:secret:shop/db-Ab12Cd",
  "mysql://user:password@host/db\nOPENAI_API_KEY=sk-proj-...\npassword = op://Shop/db/password\n",
  "keryx_search and keryx_forget are tools; see test_keryx_plugin_loads_in_Hermes_19.",
];

test.each(CREDENTIALS)("masks the credential after %j and keeps the text around it", (before, secret, after) => {
  const masked = maskSecrets(before + secret + after);
  expect(masked).toBe(`${before}[masked]${after}`);
  expect(maskSecrets(masked)).toBe(masked);
});

test("in a long text, looking only around the hints masks all that the patterns would", () => {
  const everywhere = (text: string) =>
    SECRET_PATTERNS.reduce(
      (masked, { pattern, ignoreCase }) => masked.replace(new RegExp(pattern, ignoreCase ? "gi" : "g"), "$1[masked]"),
      text,
    );
  const padding = fc.constantFrom("ok\n".repeat(400), `${"word ".repeat(300)}\n`, "");
  const line = fc.constantFrom(...CREDENTIALS.map((parts) => parts.join("")), ...HARMLESS);
  fc.assert(
    fc.property(fc.array(fc.tuple(padding, line), { maxLength: 8 }), (parts) => {
      const text = parts.map(([before, said]) => `${before}${said}\n`).join("");
      expect(maskSecrets(text)).toBe(everywhere(text));
    }),
    { seed: 1, numRuns: 300 },
  );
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
