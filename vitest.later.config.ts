import { defineConfig } from "vitest/config";

/** The main paths, for a release of Hermes that is later than the one on PyPI. KERYX_TEST_HERMES names its command. */
export default defineConfig({
  test: {
    include: ["test/hermes/main-paths.slow.test.ts", "test/**/*.later.ts"],
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
