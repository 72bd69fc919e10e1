// Later releases of Hermes allow one gateway on a host. The default profile's serves the others, under `/p/<name>/`.

import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { messageOf } from "../../../base/errors.ts";
import { readJsonIfSound } from "../../../base/files.ts";
import { findGateway } from "../setup/gateway.ts";
import { HermesConfig } from "../setup/hermes-config.ts";
import { profileAt } from "../setup/profiles.ts";
import { setVariables } from "./environment.ts";
import { freePort } from "./processes.ts";
import { apiSettingsOf, envPath } from "./saved.ts";

const stateSchema = z.object({ served_profiles: z.array(z.string()).min(1) });

/** Whether the default profile's gateway is running, and says that it serves the other profiles too. */
const isServingProfiles = (root: string): boolean =>
  findGateway(profileAt(root)) !== undefined &&
  readJsonIfSound(join(root, "gateway_state.json"), stateSchema) !== undefined;

/** Whether a gateway failed to start because Hermes gives that profile none of its own. */
export const isSecondGatewayRefused = (error: unknown): boolean =>
  /gateway per host|gateway of its own|already serves|already owns this host/i.test(messageOf(error));

/** What it would change for the user if runs took place on their own gateway. Nothing, if it is ready for them. */
export function changesForSharing(root: string): string[] {
  const [hasApi, isServing] = [apiSettingsOf(root).isOn, isServingProfiles(root)];
  if (hasApi && isServing) return [];
  const { path } = new HermesConfig(root);
  return [
    findGateway(profileAt(root))
      ? "Your gateway is restarted, which interrupts any turn under way."
      : "Your gateway is started, so your bots, scheduled jobs and kanban workers run until `keryx stop`.",
    !hasApi && `Its API server is switched on, for this machine only, with a new key in ${envPath(root)}.`,
    !isServing &&
      `It then serves every profile and their bots, which Hermes notes in ${path}. Each profile reads keys only from its own .env.`,
  ].filter((change) => typeof change === "string");
}

/** Switches the API server of a profile on, with a key of its own. */
export async function switchApiOn(hermesHome: string): Promise<void> {
  setVariables(hermesHome, {
    API_SERVER_KEY: randomBytes(32).toString("hex"),
    API_SERVER_HOST: "127.0.0.1",
    API_SERVER_PORT: apiSettingsOf(hermesHome).port ?? String(await freePort()),
  });
}
