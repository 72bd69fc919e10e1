export const FAILURE = "FAILED tests/test_billing.py::test_refund - AssertionError: expected 1999, got 2000";

export const passingLine = (index: number) => `tests/test_suite.py::test_case_${index} PASSED`;

/** A test run of about `chars` characters, with its one failure in the middle. */
export function failingRun(chars: number) {
  const count = Math.ceil(chars / 42);
  const lines = Array.from({ length: count }, (_, index) => passingLine(index));
  lines.splice(count >> 1, 0, FAILURE);
  return `${lines.join("\n")}\n1 failed, ${count} passed in 12.40s\n`;
}

/** Node source that prints such a run, and fails. */
export const failingScript = (chars: number) =>
  `process.stdout.write(${JSON.stringify(failingRun(chars))}); process.exitCode = 1;`;

export const handleIn = (text: string) => /out-[0-9a-f]{10}/.exec(text)![0];
