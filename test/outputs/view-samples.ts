/** Generated outputs in the styles of real programs, each with what a view must show and a search must find. */

export interface Sample {
  command: string;
  exitCode: number;
  output: string;
  mustShow: string[];
  lookups: [query: string, answer: string][];
}

const NOUNS = "route fleet driver depot trip fare zone badge meter permit garage shift beacon".split(" ");
const CASES = [
  "empty input",
  "error handling",
  "failed retry",
  "timeout fallback",
  "missing field",
  "leap year",
  "invalid flag",
];

const noun = (index: number) => NOUNS[index % NOUNS.length]!;
const testName = (index: number) => `${noun(index)} ${CASES[index % CASES.length]} ${noun(Math.floor(index / 13))}`;
const snake = (index: number) => testName(index).replaceAll(" ", "_");
const time = (index: number) => new Date(Date.UTC(2026, 0, 3, 10, 0, index)).toISOString();

/** `count` routine lines, of which some are replaced. */
export const lines = (count: number, routine: (index: number) => string, planted: Record<number, string> = {}) =>
  `${Array.from({ length: count }, (_, index) => planted[index] ?? routine(index)).join("\n")}\n`;

const trips = Array.from({ length: 600 }, (_, index) => ({
  trip_id: `T${5000 + index}`,
  zone: noun(index),
  state: index === 400 ? "disputed" : ["done", "cancelled"][index % 2],
  comment: { 222: "violin left on the back seat", 400: "card charged twice, ref RF-2291" }[index] ?? "",
}));
const TRIPS = {
  exitCode: 0,
  mustShow: ["trip_id", "zone", "state", "comment", "600", "disputed"],
  lookups: [
    ["T5222", "violin"],
    ["on which trip was a card charged twice?", "T5400"],
  ] as Sample["lookups"],
};

export const SAMPLES = {
  "a test run with ticks": {
    command: "npm test",
    exitCode: 1,
    output: `${lines(500, (index) => `  \x1b[32m✔\x1b[0m ${testName(index)}`, { 250: "  1) caps the night surcharge" })}
  499 passing (2s)
  1 failing

  1) fare
       caps the night surcharge:

      AssertionError [ERR_ASSERTION]: 1875 == 1500
      at Context.<anonymous> (test/fare.test.js:13:9)
      at process.processImmediate (node:internal/timers:483:21)
`,
    mustShow: ["499 passing", "1 failing", "caps the night surcharge", "1875 == 1500", "test/fare.test.js:13:9"],
    lookups: [["where does the night surcharge test fail?", "fare.test.js:13"]],
  },
  "a test run whose message comes before its verdict": {
    command: "go test -v",
    exitCode: 1,
    output: lines(900, (index) => `--- PASS: Test_${snake(index)} (0.00s)`, {
      100: "    depot_test.go:9: got expected error: depot 7 not found",
      450: "    fare_test.go:152: two receipts were printed\n--- FAIL: TestReceipt (0.00s)",
      899: "FAIL\texample.com/fleet\t0.4s",
    }),
    mustShow: ["FAIL: TestReceipt", "fare_test.go:152: two receipts were printed", "FAIL\texample.com/fleet"],
    lookups: [["TestReceipt", "two receipts"]],
  },
  "a compiler's warnings around one error": {
    command: "cargo check",
    exitCode: 101,
    output: lines(
      200,
      (index) =>
        `warning: unused variable: \`${snake(index)}\`\n --> src/${noun(index)}.rs:${index}:9\n  |\n9 |     let x = 3;\n  |         ^\n`,
      {
        120: "error[E0308]: mismatched types\n  --> src/fare.rs:14:5\n   |\n14 |     cents\n   |     ^^^^^ expected `u64`, found `u32`\n",
        199: "error: could not compile `fleet` due to 1 previous error; 198 warnings emitted",
      },
    ),
    mustShow: ["mismatched types", "src/fare.rs:14:5", "198 warnings"],
    lookups: [["E0308", "expected `u64`, found `u32`"]],
  },
  "a linter that names each file once": {
    command: "npx eslint src",
    exitCode: 1,
    output: `${lines(
      400,
      (index) =>
        index % 40 === 0
          ? `\n/app/src/${noun(index / 40)}.js`
          : `  ${index}:1  error  Unexpected var, use let or const  no-var`,
      { 235: "  35:18  error  'baseCents' is not defined  no-undef" },
    )}\n✖ 390 problems (390 errors, 0 warnings)\n`,
    mustShow: ["'baseCents' is not defined", "/app/src/fare.js", "390 problems", "more failure lines"],
    lookups: [["which file uses baseCents?", "fare.js"]],
  },
  "a chain of exceptions among retries": {
    command: "java App",
    exitCode: 0,
    output: lines(
      300,
      (index) =>
        index % 9 === 0
          ? "java.lang.RuntimeException: ping late, retrying\n\tat App.ping(App.java:7)"
          : `${time(index)} INFO dispatched trip T-${index}`,
      {
        140: `java.lang.IllegalStateException: cannot price trip T-88213\n\tat App.price(App.java:5)\n${lines(
          60,
          (index) => `\tat org.springframework.web.Filter${index}.run(Filter.java:${index})`,
        )}Caused by: java.io.FileNotFoundException: /srv/night.csv\n\tat App.readTariff(App.java:4)`,
      },
    ),
    mustShow: ["cannot price trip T-88213", "App.java:5", "/srv/night.csv"],
    lookups: [["why could T-88213 not be priced?", "/srv/night.csv"]],
  },
  "an access log": {
    command: "tail -n 1500 access.log",
    exitCode: 0,
    output: lines(
      1500,
      (index) => `10.0.0.${index % 99} - ${noun(index)} [${time(index)}] "GET /error-page/${index} HTTP/1.1" 200 500`,
      {
        700: `10.0.0.7 - fare [${time(700)}] "GET /payouts/run HTTP/1.1" 502 157`,
      },
    ),
    mustShow: ["/payouts/run", "similar]"],
    lookups: [["502", "/payouts/run"]],
  },
  "a JSON log with routine errors": {
    command: "kubectl logs worker",
    exitCode: 0,
    output: lines(
      1000,
      (index) =>
        JSON.stringify({
          level: index % 10 ? "info" : "error",
          time: time(index),
          msg: index % 10 ? "job done" : "push failed",
        }),
      {
        555: JSON.stringify({ level: "error", stack: "at f (a.js:1:1)\n".repeat(60), msg: "migration 0042 aborted" }),
        777: JSON.stringify({ level: "info", msg: "leader elected", node: "n-7f3" }),
      },
    ),
    mustShow: ["migration 0042 aborted", "push failed", "leader elected"],
    lookups: [["who is the leader?", "n-7f3"]],
  },
  "a Chinese log without levels": {
    command: "docker logs shop",
    exitCode: 0,
    output: lines(800, (index) => `${time(index)} 订单 SO${index} 已发货`, {
      333: `${time(333)} 商户 M20931 的结算已暂停`,
    }),
    mustShow: ["结算已暂停"],
    lookups: [["哪个商户被暂停了？", "M20931"]],
  },
  "minified JSON": { ...TRIPS, command: "curl api/trips", output: JSON.stringify({ trips, next: null }) },
  "indented JSON": { ...TRIPS, command: "jq . trips.json", output: JSON.stringify({ trips }, null, 2) },
  "JSON lines": {
    ...TRIPS,
    command: "jq -c .[] trips.json",
    output: lines(600, (index) => JSON.stringify(trips[index])),
  },
  "a table": {
    ...TRIPS,
    command: "cat trips.csv",
    output: `trip_id,zone,state,comment\n${lines(600, (index) =>
      Object.values(trips[index]!)
        .map((cell) => `"${cell}"`)
        .join(","),
    )}`,
  },
  XML: {
    ...TRIPS,
    mustShow: ["trip_id", "comment", "600"],
    command: "curl api/trips.xml",
    output: `<trips>${trips
      .map(
        (trip) =>
          `<trip>${Object.entries(trip)
            .map(([name, value]) => `<${name}>${value}</${name}>`)
            .join("")}</trip>`,
      )
      .join("")}</trips>`,
  },
  "a diff": {
    command: "diff -ru old new",
    exitCode: 1,
    output: `--- old/deps.lock\n+++ new/deps.lock\n@@ -1,400 +1,400 @@\n${lines(400, (index) => `-- pkg${index} 1.0\n+- pkg${index} 1.1`)}--- old/settings.py\n+++ new/settings.py\n@@ -1 +1 @@\n-RETRY_LIMIT = 3\n+RETRY_LIMIT = 12\n`,
    mustShow: ["2 files", "deps.lock +400 -400", "settings.py +1 -1", "RETRY_LIMIT = 12"],
    lookups: [["RETRY_LIMIT", "= 12"]],
  },
  "a listing with an error in it": {
    command: "find .",
    exitCode: 1,
    output: lines(
      900,
      (index) => `./${["services", "web", "runbooks"][index % 3]}/${noun(index)}/${index}_${snake(index)}.txt`,
      {
        300: "find: './vault': Permission denied",
        600: "./web/legacy/old_signing.key",
      },
    ),
    mustShow: ["services/ (298)", "web/ (301)", "runbooks/ (300)", "Permission denied"],
    lookups: [["where is the old signing key?", "web/legacy"]],
  },
  "a Markdown page": {
    command: "curl docs/guide",
    exitCode: 0,
    output: `# Fleet guide\n${lines(
      13,
      (index) =>
        `\n## The ${noun(index)} module\n\n${lines(30, (line) => `An error in the ${testName(line)} is written to the log.`)}\n\`\`\`sh\n# a comment\n\`\`\``,
      { 7: "\n## Shutting down\n\nTo stop without dropping requests, call this first:\n\n    fleet.drain()" },
    )}`,
    mustShow: ["# Fleet guide", "## Shutting down", "## The beacon module"],
    lookups: [["how do I stop it and not drop a request?", "fleet.drain()"]],
  },
  "a help page": {
    command: "fleet --help",
    exitCode: 0,
    output: `Usage: fleet [options]\n${lines(
      13,
      (index) =>
        `\nOptions for ${noun(index)}:\n${lines(15, (line) => `  --${noun(index)}-${line}    Set the limit for the ${testName(line)}`)}`,
      { 5: "\nDebugging:\n  --keep-temp    Leave scratch files\n                 in place afterwards" },
    )}`,
    mustShow: ["Usage: fleet [options]", "Debugging:", "Options for beacon:"],
    lookups: [["--keep-temp", "in place afterwards"]],
  },
} satisfies Record<string, Sample>;
