import { existsSync } from "node:fs";
import { resolve } from "node:path";
import pLimit from "p-limit";
import { KeryxError, messageOf } from "../../../base/errors.ts";
import { log } from "../../../base/log.ts";
import { type Home, hermesHome } from "../../../base/paths.ts";
import type { RunSettings } from "../../../control/settings.ts";
import { Dashboard } from "../api/dashboard.ts";
import { Gateway } from "../api/gateway.ts";
import { findHermes } from "../install.ts";
import { pluginDigest } from "../plugin-files.ts";
import { findGateway } from "../setup/gateway.ts";
import { profileAt } from "../setup/profiles.ts";
import { checkConnection, checkGateway, findAutoApproval, NOT_CONNECTED } from "./checks.ts";
import { processEnvironment, setVariables } from "./environment.ts";
import { freePort, isAlive, OwnProcess } from "./processes.ts";
import { installOwnPlugin, placeOf, prepareProfile } from "./profile.ts";
import { gatewayAddress, readEnv, readSaved, type Saved, savedProgram, writeSaved } from "./saved.ts";
import type { ConnectionStatus, ConnectOptions } from "./schemas.ts";

const succeeds = (probe: Promise<unknown>): Promise<boolean> => probe.then(Boolean, () => false);

/** The way to Hermes: the profile that runs use, its gateway, and the dashboard. */
export class Connection {
  readonly #gatewayProcess: OwnProcess;
  readonly #dashboardProcess: OwnProcess;
  /** Callers that arrive together must not each start a process. */
  readonly #gatewayTurn = pLimit(1);
  readonly #dashboardTurn = pLimit(1);
  #dashboard: Dashboard | undefined;

  constructor(
    private readonly home: Home,
    private readonly settings: RunSettings,
  ) {
    this.#gatewayProcess = new OwnProcess(home.root, "gateway");
    this.#dashboardProcess = new OwnProcess(home.root, "dashboard");
  }

  /** What `connect` last saved. */
  get saved(): Saved {
    const saved = readSaved(this.home.root);
    if (!saved) throw new KeryxError("conflict", `${NOT_CONNECTED} Run \`keryx connect\`.`);
    return saved;
  }

  /**
   * Prepares the profile, then starts or attaches to its gateway and the dashboard. Safe to repeat.
   * `isInUse` says whether a run is under way, which forbids anything that would end it.
   */
  async connect(options: ConnectOptions, isInUse: () => boolean): Promise<ConnectionStatus> {
    const saved = await this.#gatewayTurn(() => this.#prepare(options, isInUse));
    const dashboard = options.dashboard ? this.readyDashboard().then(() => "", messageOf) : "";
    const gateway = this.#gatewayTurn(() => this.#ensureGateway(saved));
    const [dashboardFault] = await Promise.all([dashboard, gateway]);
    const status = await this.status();
    for (const check of status.checks) if (check.name === "dashboard" && dashboardFault) check.detail = dashboardFault;
    return status;
  }

  status(): Promise<ConnectionStatus> {
    const saved = readSaved(this.home.root);
    return checkConnection(saved, saved && this.#findDashboard(saved));
  }

  /** A client of the gateway, whether or not it is running. */
  gateway(): Gateway {
    const { url, key = "" } = gatewayAddress(this.saved);
    return new Gateway(url, key);
  }

  /** A client of the dashboard, if one is running or was named. It starts nothing. */
  dashboard(): Dashboard | undefined {
    return this.#findDashboard(this.saved);
  }

  /**
   * A gateway that will enforce a run's role and ask about risky commands, started if need be.
   * One of Keryx's own that has an earlier plugin loaded, as after an upgrade, is replaced if `isIdle`.
   */
  readyGateway(isIdle = (): boolean => false): Promise<Gateway> {
    return this.#gatewayTurn(async () => {
      const { saved } = this;
      const autoApproval = findAutoApproval(saved);
      if (this.settings.start_gateway && !autoApproval) {
        if (isIdle() && this.#hasEarlierPlugin(saved)) await this.#gatewayProcess.stop();
        await this.#ensureGateway(saved);
      }
      const fault = autoApproval ?? (await checkGateway(saved)).find(({ ok }) => !ok);
      if (fault) throw new KeryxError("unavailable", `${fault.detail} ${fault.fix}`);
      return this.gateway();
    });
  }

  /** A client of the dashboard, which is started if it is Keryx's to start. */
  readyDashboard(): Promise<Dashboard> {
    return this.#dashboardTurn(async () => {
      const { saved } = this;
      const dashboard = this.#findDashboard(saved) ?? (await this.#launchDashboard(saved));
      if (!saved.dashboard_url) await this.#dashboardProcess.waitUntil(() => succeeds(dashboard.status()));
      return dashboard;
    });
  }

  async #prepare(options: ConnectOptions, isInUse: () => boolean): Promise<Saved> {
    const before = readSaved(this.home.root);
    const kept = options.reset ? undefined : before;
    const hermes_home = resolve(options.hermes_home ?? before?.hermes_home ?? hermesHome());
    const program = options.program ?? savedProgram(this.home.root) ?? findHermes(hermes_home);
    if (!program || !existsSync(program))
      throw new KeryxError(
        "not_found",
        `${program ?? "Hermes"} was not found. \`keryx connect\` offers to install Hermes.`,
      );
    const place = placeOf(hermes_home, options.profile ?? (kept?.is_own === false ? kept.profile : undefined));
    const isSameProfile = before?.profile_home === place.profile_home;
    const saved: Saved = {
      ...{ program, hermes_home, ...place },
      gateway_url: options.gateway_url ?? (isSameProfile ? kept?.gateway_url : undefined),
      dashboard_url: options.dashboard_url ?? kept?.dashboard_url,
    };
    const isMove = !isSameProfile || before?.gateway_url !== saved.gateway_url;
    if (before && isMove && isInUse())
      throw new KeryxError("conflict", "A run is under way on the present gateway. Wait for it, or stop it.");
    // A gateway reads it only when it starts.
    const loaded = (): string => JSON.stringify(readEnv(saved.profile_home));
    const loadedBefore = loaded();
    await prepareProfile(saved, this.home.root);
    writeSaved(this.home.root, saved);
    const isStale =
      isMove ||
      this.#hasEarlierPlugin(saved) ||
      loaded() !== loadedBefore ||
      !(await checkGateway(saved)).every(({ ok }) => ok);
    if (isStale && !isInUse()) await this.#gatewayProcess.stop();
    return saved;
  }

  #hasEarlierPlugin({ profile_home }: Saved): boolean {
    const running = this.#gatewayProcess.find();
    return running !== undefined && running.plugin !== pluginDigest(profile_home);
  }

  async #ensureGateway(saved: Saved): Promise<void> {
    const { program, profile, profile_home, is_own, gateway_url } = saved;
    const answers = (): Promise<boolean> => succeeds(this.gateway().version());
    const { url, key } = gatewayAddress(saved);
    if (gateway_url || !key) return;
    if (await answers()) {
      // Another Hermes may have been given the port since.
      const isStranger = is_own && !this.#gatewayProcess.find() && !(await succeeds(this.gateway().tools()));
      if (!isStranger) return;
    }
    if (!this.#gatewayProcess.find()) {
      const other = findGateway(profileAt(profile_home));
      if (other && isAlive(other.pid)) {
        const fault = `A gateway is running for the profile "${profile}", but its API does not answer at ${url}.`;
        throw new KeryxError("conflict", `${fault} Run \`hermes -p ${profile} gateway restart\`.`);
      }
      if (is_own) setVariables(profile_home, { API_SERVER_PORT: String(await freePort(Number(new URL(url).port))) });
      installOwnPlugin(saved, this.home.root);
      log("info", "gateway_starting", { profile });
      const args = ["-p", profile, "gateway", "run"];
      const env = processEnvironment(saved, profile_home);
      await this.#gatewayProcess.launch({
        program,
        args,
        env,
        cwd: profile_home,
        url: gatewayAddress(saved).url,
        plugin: pluginDigest(profile_home),
      });
    }
    await this.#gatewayProcess.waitUntil(answers);
  }

  #findDashboard(saved: Saved): Dashboard | undefined {
    const url = saved.dashboard_url ?? this.#dashboardProcess.find()?.url;
    return url === undefined ? undefined : this.#dashboardAt(url);
  }

  /** The client is kept, since it holds the token. */
  #dashboardAt(url: string): Dashboard {
    if (this.#dashboard?.url !== url) this.#dashboard = new Dashboard(url);
    return this.#dashboard;
  }

  /** It runs in the user's own profile, so that its TUI is their Hermes. All profiles share one board. */
  async #launchDashboard(saved: Saved): Promise<Dashboard> {
    const { program, hermes_home } = saved;
    const port = String(await freePort());
    const url = `http://127.0.0.1:${port}`;
    const args = [
      "-p",
      profileAt(hermes_home).name,
      "dashboard",
      "--isolated",
      "--no-open",
      "--host",
      "127.0.0.1",
      "--port",
      port,
    ];
    await this.#dashboardProcess.launch({
      program,
      args,
      url,
      cwd: hermes_home,
      env: processEnvironment(saved, hermes_home),
    });
    return this.#dashboardAt(url);
  }
}
