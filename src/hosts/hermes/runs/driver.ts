import type { Brief, LiveRun, Recorder, RunDriver } from "../../../control/runs/driver.ts";
import type { Run } from "../../../control/schemas.ts";
import type { Gateway } from "../api/gateway.ts";
import type { Connection } from "../connection/connection.ts";
import { Channel } from "./channel.ts";
import { RUN_SESSION_PREFIX, sessionKeyOf } from "./identity.ts";
import { GatewayRun } from "./live-run.ts";
import type { Progress } from "./prompts.ts";

/** Carries runs out through the API server in Hermes's gateway, where the plugin holds each to its role. */
export class HermesDriver implements RunDriver {
  readonly #gateway = (): Gateway => this.connection.gateway();

  constructor(
    private readonly dataFolder: string,
    private readonly connection: Connection,
  ) {}

  async ready(isIdle?: () => boolean): Promise<Progress> {
    const gateway = await this.connection.readyGateway(isIdle);
    return { canResume: await gateway.canResume(), offset: 0, isConfirmed: false, prompts: [] };
  }

  start(run: Run, { input, instructions, history }: Brief, recorder: Recorder): LiveRun {
    const channel = this.#channelOf(run);
    channel.grant(run);
    // A session for each run keeps every release alike: some load a session's history, and some do not.
    const request = { input, instructions, conversation_history: history, session_id: RUN_SESSION_PREFIX + run.id };
    const launch = (): Promise<string> => this.#gateway().start(request, sessionKeyOf(this.dataFolder, run.id) ?? "");
    return new GatewayRun(run, channel, recorder, this.#gateway, launch);
  }

  resume(run: Run, recorder: Recorder): LiveRun {
    return new GatewayRun(run, this.#channelOf(run), recorder, this.#gateway);
  }

  cleanUp(run: Run): void {
    this.#channelOf(run).remove();
  }

  #channelOf({ id }: Run): Channel {
    return new Channel(this.dataFolder, id);
  }
}
