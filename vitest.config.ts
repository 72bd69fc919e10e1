import { defineConfig } from "vitest/config";

/** Tests named `*.slow.test.ts` drive Hermes or install the package; `npm run test:fast` leaves them out. */
const SLOW = "test/**/*.slow.test.ts";

export default defineConfig({
  test: {
    maxWorkers: 2,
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
