import { join } from "node:path";
import { lastingSecret, readSecret } from "../base/credentials.ts";

/** Where a project keeps its plan. It is never part of a task's changes. */
export const PLAN_FOLDER = ".jsdp";

/** The control plane's places in a data folder. */
export const controlPaths = (
  root: string,
): Record<"database" | "token" | "connection" | "runs" | "hermes", string> => ({
  database: join(root, "control.db"),
  token: join(root, "operator.token"),
  connection: join(root, "connection.json"),
  /** A folder for each live run, shared with the plugin. */
  runs: join(root, "runs"),
  /** Records and logs of the Hermes processes that Keryx started. */
  hermes: join(root, "hermes"),
});

/** The token that may start runs, approve and merge. Nothing that Hermes is given holds it. */
export const readOperatorToken = (dataFolder: string): string | undefined => readSecret(controlPaths(dataFolder).token);

/** For the server alone, which makes the token once. */
export const ensureOperatorToken = (dataFolder: string): string => lastingSecret(controlPaths(dataFolder).token);
