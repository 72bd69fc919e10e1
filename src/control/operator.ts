import { lastingSecret, readSecret } from "../base/credentials.ts";
import { controlPaths } from "./paths.ts";

/** The token that may start runs, approve and merge. Nothing that Hermes is given holds it. */
export const readOperatorToken = (dataFolder: string): string | undefined => readSecret(controlPaths(dataFolder).token);

/** For the server alone, which makes the token once. */
export const ensureOperatorToken = (dataFolder: string): string => lastingSecret(controlPaths(dataFolder).token);
