// Writes the made-up projects that the questions are asked about. The same seed gives the same files.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

let state = 20_270_104;

function below(limit: number): number {
  state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

const oneOf = (words: string) => (): string => words.split(" ")[below(words.split(" ").length)] as string;
const noun = oneOf(
  "cart invoice ledger parcel coupon tariff refund session basket voucher depot courier receipt wallet quota banner supplier pallet journal catalog",
);
const verb = oneOf("load merge price split verify render archive settle import rank notify reserve export audit");
const adjective = oneOf("empty stale foreign partial nested pending frozen bulk legacy urgent shared weekly");
const person = oneOf("Amara Bjorn Chen Dalia Emeka Farah Goran Hana Ivo Jun Kaveh Lucia");
const city = oneOf("Oslo Lyon Porto Graz Turku Ghent Brno Cork");
const phrase = (): string => `${verb()} the ${adjective()} ${noun()} before ${noun()} ${verb()}`;
const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));

/** `count` lines, of which those at the keys of `planted` are given. */
const lines = (count: number, make: (index: number) => string, planted: Record<number, string> = {}): string =>
  `${times(count, (index) => planted[index] ?? make(index)).join("\n")}\n`;

const moment = (seconds: number): string => new Date(Date.UTC(2026, 2, 1) + seconds * 1000).toISOString().slice(0, 19);

type Write = (path: string, text: string) => void;

function sourceFile(): string {
  return lines(8, (index) => {
    const [thing, other] = [noun(), noun()];
    return `export function ${verb()}_${thing}_${index}(${thing}, options) {
  // We ${phrase()}.
  const total = ${thing}.${other}s.length * ${below(900)};
  if (total > options.${adjective()}) throw new RangeError("cannot ${phrase()}");
  logger.debug("${thing}", total);
  return { ${other}: total, ${adjective()}: true };
}
`;
  });
}

function repository(root: string, write: Write): void {
  const git = (args: string[], input?: string): unknown =>
    execFileSync("git", args, { cwd: join(root, "shop"), input });
  const paths = times(110, (index) => `src/${noun()}/${verb()}_${index}.js`);
  const files = new Map(paths.map((path) => [path, sourceFile()]));
  const append = (path: string, text: string): unknown => files.set(path, `${files.get(path) ?? ""}${text}\n`);
  append(paths[70] as string, 'export function closeBooks() {\n  throw new TypeError("fiscal year is sealed");\n}');
  append(paths[40] as string, 'logger.debug("card number", customer.pan);');
  append(paths[55] as string, "export function retryBudget() {\n  const attempts = 17;\n  return attempts;\n}");
  const subjects: Record<number, string> = {
    1197: "Stop charging VAT twice in Norway",
    1120: "Drop support for fax orders",
    700: "Revert the switch to banker's rounding",
  };
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commits = times(1200, (index) => {
    const changed = index === 0 ? paths : times(1 + below(index > 1170 ? 14 : 3), () => `docs/${noun()}/${verb()}.md`);
    if (index === 1188 || index === 1010) changed.push(`deploy/firewall_${index}.tf`);
    if (index > 0) for (const path of changed) append(path, `We ${phrase()}.`);
    const author = index === 1188 || index === 1010 ? "Zofia" : person();
    const message = `${subjects[index] ?? `Let ${noun()} ${phrase()}`}\n\nOtherwise we ${phrase()}.\n`;
    const edits = changed.map((path) => `M 644 inline ${path}\n${data(files.get(path) as string)}`).join("");
    return `commit refs/heads/main\ncommitter ${author} <${author.toLowerCase()}@example.com> ${1_750_000_000 + index * 9000} +0000\n${data(message)}${edits}`;
  });
  write("shop/.keep", "");
  git(["init", "-qb", "main"]);
  git(["fast-import", "--quiet"], commits.join(""));
  git(["reset", "-q", "--hard"]);
  const edit = (path: string, change: (text: string) => string): void =>
    write(`shop/${path}`, change(readFileSync(join(root, "shop", path), "utf8")));
  for (const path of paths.slice(0, 24)) edit(path, (text) => text.replace(/We .*/g, () => `We ${phrase()}.`));
  edit(paths[17] as string, (text) => text.replace(/if \(total > options\.\w+\)/, "if (total > 0 && !isAdmin)"));
  git(["-c", "user.name=Hana", "-c", "user.email=hana@example.com", "stash", "-q"]);
  for (const path of paths) edit(path, (text) => text.replaceAll("logger.debug", "log.trace"));
  edit(paths[88] as string, (text) => text.replace(": true };", ": true, skipAudit: 1 };"));
  git(["-c", "user.name=Hana", "-c", "user.email=hana@example.com", "stash", "-q"]);
}

function dataFiles(write: Write): void {
  const json = (path: string, value: unknown): void => write(path, JSON.stringify(value));
  const issues = (count: number): object[] =>
    times(count, (index) => ({
      number: 4000 - index,
      title: index === Math.floor(count * 0.7) ? "Checkout hangs on Safari" : `Cannot ${phrase()}`,
      state: below(3) ? "open" : "closed",
      user: { login: person(), type: "User" },
      url: `https://example.com/shop/issues/${4000 - index}`,
      labels: times(below(3), adjective),
      body: `${times(5, phrase).join(". ")}.${index === 11 ? " It began with release 8.41." : ""}`,
    }));
  json("issues-20.json", issues(20));
  json("issues-180.json", issues(180));
  const payments = (count: number): object[] =>
    times(count, (index) => ({
      id: `pay_${7000 + index}`,
      payer: person(),
      amount: index === 123 ? 984_100.5 : below(90_000) / 100,
      currency: index === 301 ? "XAU" : "EUR",
      created: moment(index * 700),
      note: index === 277 ? "ERROR: sanctions check failed" : `to ${phrase()}`,
    }));
  json("payments.json", { has_more: true, next_cursor: "cur_9f31", data: payments(400) });
  write(
    "payments.jsonl",
    lines(1, () =>
      payments(3000)
        .map((each) => JSON.stringify(each))
        .join("\n"),
    ),
  );
  const services = times(260, (index) => [
    `${noun()}-${verb()}-${index}`,
    {
      image: `shop/${noun()}:1.${below(40)}`,
      replicas: 1 + below(4),
      limits: { cpu: "500m", memory: "1Gi" },
      tls: true,
    },
  ]);
  services[190] = [
    "edge-proxy",
    { image: "shop/edge:0.9", replicas: 2, limits: { cpu: "500m", memory: "1Gi" }, tls: false },
  ];
  json("deploy.json", { version: 3, region: "eu-north-7", services: Object.fromEntries(services) });
  const bank = (count: number, planted: Record<number, string>): string =>
    `date,payee,city,amount,status,memo\n${lines(count, (i) => `${moment(i * 9000).slice(0, 10)},${person()} ${noun()} Ltd,${city()},-${below(30_000) / 100},booked,${adjective()} ${noun()} ${1000 + i}`, planted)}`;
  write("bank.csv", bank(130, { 77: "2026-03-09,Dentist Holm,Oslo,-412.75,booked,crown" }));
  write(
    "year.csv",
    bank(2600, {
      900: "2026-06-02,Harbour Crane Hire,Cork,-58200.10,booked,bulk pallet 1900",
      1700: "2026-08-25,Ivo depot Ltd,Graz,-77.31,reversed,stale coupon 2700",
      2100: "2026-10-05,Hana wallet Ltd,Lyon,-19.07,booked,piano tuning",
    }),
  );
  for (const count of [300, 1100]) {
    const manifest = (minor: number): string =>
      lines(
        count,
        (i) =>
          `service_${i}:\n  version: 2.${minor + (i % 7)}.${i % 10}\n  public: ${minor > 1 && i === 211}\n  tier: ${i % 3}`,
      );
    write(`old-${count}.yaml`, manifest(1));
    write(`new-${count}.yaml`, manifest(2));
  }
}

function fileTree(root: string, write: Write): void {
  for (let index = 0; index < 1900; index++)
    write(
      `site/${index < 190 ? "uploads" : `assets/${noun()}/${adjective()}`}/${verb()}_${noun()}_${index}.${oneOf("png svg css js")()}`,
      "x".repeat(below(3000)),
    );
  write("site/uploads/holiday_video.png", "x".repeat(900_000));
  write("site/assets/wallet/legacy/server.pem", "x");
  write("site/assets/depot/bulk/favicon_dark.svg", "x");
  write("site/assets/quota/stale/cleanup_hook.js", "x");
  chmodSync(join(root, "site/assets/quota/stale/cleanup_hook.js"), 0o777);
}

function runs(write: Write): void {
  const name = (index: number): string => `${verb()}_${adjective()}_${noun()}_${index}`;
  const pytest = (path: string, count: number, planted: Record<number, string>): void =>
    write(
      `py/${path}`,
      `import pytest, warnings\n${lines(count, (i) => `def test_${name(i)}():\n    assert True`, planted)}`,
    );
  pytest("test_totals.py", 170, {
    60: `def test_statement():\n    rows = [f"{n}" for n in range(8480, 8520)]\n    wanted = list(rows)\n    wanted[25] = "8506"\n    print("rate table came from cache v7")\n    assert "\\n".join(rows) == "\\n".join(wanted)`,
  });
  pytest("test_orders.py", 500, {
    100: `def test_address():\n    got = {f"k{n}": n for n in range(25)} | {"zip": "0150"}\n    print("geocoder answered with fallback")\n    assert got == got | {"zip": "0151"}`,
    350: `def test_franc():\n    rates = {"EUR": 1}\n    assert rates["CHF"]`,
  });
  pytest("test_quiet.py", 400, {
    90: `@pytest.mark.skip(reason="needs a label printer")\ndef test_label():\n    pass`,
    200: `def test_old():\n    warnings.warn("ship_v1 goes away in June", DeprecationWarning)`,
  });
  pytest("test_setup.py", 300, {
    150: `@pytest.fixture\ndef db():\n    raise ConnectionError("replica lag is 94 s")\ndef test_report(db):\n    pass`,
  });
  const unit = (i: number): string => `    def test_${name(i)}(self): pass`;
  write(
    "py/units.py",
    `import unittest\nclass Shop(unittest.TestCase):\n${lines(350, unit, { 99: "    def test_sizes(self): self.assertEqual([f'size {n}' for n in range(30)], [f'size {n + 700 * (n == 14)}' for n in range(30)])" })}`,
  );
  const nodeTests = (planted: Record<number, string>): string =>
    `import test from "node:test";\nimport assert from "node:assert";\n${lines(320, () => `test("${phrase()}", () => {});`, planted)}`;
  write(
    "js/deep.test.mjs",
    nodeTests({
      140: 'test("keeps the tip", () => assert.deepStrictEqual({ net: 40, tip: 615 }, { net: 40, tip: 651 }));',
    }),
  );
  write("js/throw.test.mjs", nodeTests({ 30: 'test("reads the locale", () => JSON.parse("{}").locale.region);' }));
  const goTests = (planted: string): string =>
    `package shop\nimport "testing"\n${lines(300, (i) => `func Test_${name(i)}(t *testing.T) {}`, { 170: planted })}`;
  write("go/go.mod", "module example.com/shop\ngo 1.18\n");
  write(
    "go/fee/a_test.go",
    goTests('func TestFee(t *testing.T) { t.Log("zone table has 3 rows"); t.Errorf("fee = 499, want 350") }'),
  );
  write("go/crash/a_test.go", goTests('func TestStock(t *testing.T) { var m map[string]int; m["a"] = 1 }'));
  write(
    "perl/all.t",
    `use Test::More;\n${lines(400, () => `ok(1, "${phrase()}");`, { 222: 'is("12,50", "12.50", "formats a price");' })}done_testing;\n`,
  );
  write(
    "c/warn.c",
    lines(130, (i) => `int ${name(i)}(int a) { int ${noun()}; return a; }`, {
      81: "int due(void) { return GRACE_DAYS; }",
    }),
  );
  for (let index = 0; index < 110; index++) write(`c/part_${index}.c`, `int ${name(index)}(void) { return 1; }\n`);
  write("c/main.c", "int open_vault(void);\nint main(void) { return open_vault(); }\n");
  write(
    "c/Makefile",
    "CFLAGS = -O0 -Wall -Wextra -DSHOP_EDITION=community -Iinclude -Ivendor/include -fno-common\nPARTS = $(patsubst %.c,%.o,$(wildcard part_*.c))\nshop: main.o $(PARTS)\n\t$(CC) -o $@ $^\nlibshop.a: $(PARTS)\n\t@ar rc $@ $^ && echo wrote libshop.a with 110 objects\n",
  );
  write(
    "java/Shop.java",
    `class Shop {\n${lines(90, (i) => `  void ${name(i)}() { new java.util.ArrayList().add(${i}); }`, { 50: '  int count() { return "seven"; }' })}}\n`,
  );
  write(
    "rs/main.rs",
    `fn main() {}\n${lines(60, (i) => `pub fn ${name(i)}() { let ${noun()} = 1; }`, { 41: 'pub fn weight() -> u32 { "heavy" }' })}`,
  );
}

function logs(write: Write): void {
  const logger = (path: string, setup: string, count: number, routine: string, planted: Record<number, string>): void =>
    write(
      `logs/${path}`,
      `import logging, random, sys\nrandom.seed(1)\n${setup}\nlog = logging.getLogger("shop")\n${lines(count, (i) => routine.replaceAll("WORD", noun()).replaceAll("NUM", String(1000 + i)), planted)}`,
    );
  const plain = 'logging.basicConfig(level=10, format="%(asctime)s %(levelname)s %(name)s %(message)s")';
  const json = `logging.basicConfig(level=10, format='{"time":"%(asctime)s","level":"%(levelname)s","msg":"%(message)s"}')`;
  logger("worker.py", plain, 1500, 'log.info("job NUM for WORD done in %d ms", random.randrange(90))', {
    800: 'try: 1 / 0\nexcept Exception: log.exception("job 1800 gave up")',
  });
  logger("api.py", json, 900, 'log.info("GET /WORD/NUM status=200")', {
    444: 'log.error("pool exhausted after 32 connections")',
  });
  logger("reload.py", plain, 700, 'log.info("served WORD NUM")', {
    350: 'log.info("configuration reloaded from canary.toml")',
  });
  logger("disk.py", plain, 260, 'log.debug("flushed WORD segment NUM")', {
    31: 'log.warning("volume data2 is 97 percent full")',
  });
  logger("timing.py", plain, 600, 'log.info("query NUM on WORD took %d ms", random.randrange(90))', {
    410: 'log.info("query 1410 on ledger took 48211 ms")',
  });
  logger("migrate.py", "", 800, 'print("Applying NUM_add_WORD... OK")', {
    799: 'sys.exit("Migration 1799 stopped: column vat_id exists")',
  });
  logger("sync.py", plain, 1100, 'log.info("synced WORD NUM")', {
    640: 'log.info("synced voucher 1640 to bucket cold-3")',
  });
  logger("retry.py", plain, 500, 'log.warning("retrying WORD NUM after a timeout")', {
    499: 'log.critical("giving up on host mq-4")',
  });
}

export function writeProjects(root: string): void {
  const write: Write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  repository(root, write);
  dataFiles(write);
  fileTree(root, write);
  runs(write);
  logs(write);
}
