import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Tests named `*.slow.test.ts` drive Hermes or install the package; `npm run test:fast` leaves them out. */
const SLOW = "test/**/*.slow.test.ts";

/** These are small files that take minutes. */
const LONGEST = /(package|work|parity)\.slow\.test\.ts$/;

/** No test that inherits its environment may find the agents of whoever runs it. */
const NOWHERE = join(tmpdir(), "keryx-test-no-agent");
Object.assign(process.env, { CLAUDE_CONFIG_DIR: NOWHERE, CODEX_HOME: NOWHERE });

/** Starts the long files first, so that no worker is left alone with one at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId, project }: TestSpecification): number =>
      LONGEST.test(moduleId) ? 0 : project.name === "slow" ? 1 : 2;
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    // The slow tests spend a third of their time waiting.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: "fast",
          include: ["test/**/*.test.ts"],
          exclude: [SLOW],
          testTimeout: 60_000,
          hookTimeout: 300_000,
        },
      },
      { test: { name: "slow", include: [SLOW], testTimeout: 300_000, hookTimeout: 600_000 } },
    ],
  },
});
