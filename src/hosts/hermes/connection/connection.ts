import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { KeryxError, messageOf } from "../../../base/errors.ts";
import { replaceJson } from "../../../base/files.ts";
import { log } from "../../../base/log.ts";
import { type Home, hermesRootOf } from "../../../base/paths.ts";
import { controlPaths } from "../../../control/paths.ts";
import type { RunSettings } from "../../../control/settings.ts";
import { Dashboard } from "../api/dashboard.ts";
import { Gateway } from "../api/gateway.ts";
import { pluginDigest, pluginFolder } from "../plugin-files.ts";
import { findGateway, restartGateway } from "../setup/gateway.ts";
import { profileAt } from "../setup/profiles.ts";
import { awaitingConsent, checkConnection, checkGateway, findAutoApproval, NOT_CONNECTED } from "./checks.ts";
import { processEnvironment, setVariables } from "./environment.ts";
import { changesForSharing, isSecondGatewayRefused, switchApiOn } from "./host-gateway.ts";
import { freePort, isAlive, OwnProcess } from "./processes.ts";
import { chooseConnection, installOwnPlugin, prepareProfile } from "./profile.ts";
import { apiSettingsOf, envPath, gatewayAddress, gatewayProfileOf, readEnv, readSaved, type Saved } from "./saved.ts";
import type { ConnectionStatus, ConnectOptions } from "./schemas.ts";
import { snapshotOf } from "./snapshot.ts";

const RESTART_MS = 100_000;
const POLL_MS = 100;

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
   * If it fails, or needs the user's consent, all is left as it was.
   * `isInUse` says whether a run is under way, which forbids anything that would end it.
   */
  async connect(options: ConnectOptions, isInUse: () => boolean): Promise<ConnectionStatus> {
    const changes = await this.#gatewayTurn(() => this.#establish(options, isInUse));
    if (changes.length > 0) return awaitingConsent(changes);
    if (options.dashboard) await this.#dashboardTurn(() => this.#stopHungDashboard());
    const dashboardFault = options.dashboard ? await this.readyDashboard().then(() => "", messageOf) : "";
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
        await this.#ensureGateway(saved).catch((error) => {
          if (!isSecondGatewayRefused(error)) throw error;
          throw new KeryxError("unavailable", "Hermes now allows one gateway on a host. Run `keryx connect` again.");
        });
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

  /** Resolves to the changes to the user's own gateway that they must agree to first, if there are any. */
  async #establish(options: ConnectOptions, isInUse: () => boolean): Promise<string[]> {
    const saved = chooseConnection(this.home.root, options);
    const root = hermesRootOf(saved.profile_home);
    const changes = saved.shared ? changesForSharing(root) : [];
    if (changes.length > 0 && saved.shared !== "agreed") return changes;
    const restore = snapshotOf([
      ...[controlPaths(this.home.root).connection, saved.profile_home, pluginFolder(saved.profile_home)],
      ...[saved.profile_home, ...(changes.length > 0 ? [root] : [])].flatMap((folder) => [
        envPath(folder),
        join(folder, "config.yaml"),
      ]),
    ]);
    const running = this.#gatewayProcess.find()?.pid;
    try {
      await this.#prepare(saved, isInUse);
      if (changes.length > 0) await this.#readyForSharing(saved);
      await this.#ensureGateway(saved);
      return [];
    } catch (error) {
      if (this.#gatewayProcess.find()?.pid !== running) await this.#gatewayProcess.stop();
      restore();
      const mustShare = !saved.shared && saved.profile !== "default" && isSecondGatewayRefused(error);
      if (mustShare) return this.#establish({ ...options, share_gateway: "ask" }, isInUse);
      throw error;
    }
  }

  async #prepare(saved: Saved, isInUse: () => boolean): Promise<void> {
    const before = readSaved(this.home.root);
    const route = ({ profile_home, gateway_url, shared }: Saved): string => [profile_home, gateway_url, !shared].join();
    const isMove = !before || route(before) !== route(saved);
    if (before && isMove && isInUse())
      throw new KeryxError("conflict", "A run is under way on the present gateway. Wait for it, or stop it.");
    // A gateway reads it only when it starts.
    const loaded = (): string => JSON.stringify(readEnv(saved.profile_home));
    const loadedBefore = loaded();
    await prepareProfile(saved, this.home.root);
    replaceJson(controlPaths(this.home.root).connection, saved);
    const isStale =
      isMove ||
      this.#hasEarlierPlugin(saved) ||
      loaded() !== loadedBefore ||
      !(await checkGateway(saved)).every(({ ok }) => ok);
    if (isStale && !isInUse()) await this.#gatewayProcess.stop();
  }

  /** Makes the changes that the user has agreed to. */
  async #readyForSharing({ program, profile_home }: Saved): Promise<void> {
    const host = profileAt(hermesRootOf(profile_home));
    if (!apiSettingsOf(host.hermesHome).isOn) await switchApiOn(host.hermesHome);
    if (!findGateway(host) || this.#gatewayProcess.find()) return;
    await restartGateway(host, program);
    // The caller reports a gateway that stays silent.
    const deadline = performance.now() + RESTART_MS;
    while (performance.now() < deadline && !(await succeeds(this.gateway().version()))) await setTimeout(POLL_MS);
  }

  #hasEarlierPlugin({ profile_home }: Saved): boolean {
    const running = this.#gatewayProcess.find();
    return running !== undefined && running.plugin !== pluginDigest(profile_home);
  }

  async #ensureGateway(saved: Saved): Promise<void> {
    const { is_own, shared, gateway_url } = saved;
    const answers = (): Promise<boolean> => succeeds(this.gateway().version());
    if (gateway_url || !gatewayAddress(saved).key) return;
    if (await answers()) {
      // Another Hermes may have been given the port since.
      const isStranger = is_own && !shared && !this.#gatewayProcess.find() && !(await succeeds(this.gateway().tools()));
      if (!isStranger) return;
    }
    if (!this.#gatewayProcess.find()) await this.#launchGateway(saved);
    await this.#gatewayProcess.waitUntil(answers);
  }

  async #launchGateway(saved: Saved): Promise<void> {
    const { program, profile_home, is_own, shared } = saved;
    const profile = gatewayProfileOf(saved);
    const folder = shared ? hermesRootOf(profile_home) : profile_home;
    const { url } = gatewayAddress(saved);
    const other = findGateway(profileAt(folder));
    if (other && isAlive(other.pid)) {
      const fault = `A gateway is running for the profile "${profile}", but its API does not answer at ${url}.`;
      throw new KeryxError("conflict", `${fault} Run \`hermes -p ${profile} gateway restart\`.`);
    }
    if (shared === "found") {
      const fix = "Start it with `hermes gateway start`, or run `keryx connect` for another.";
      throw new KeryxError("unavailable", `Runs take place on your own gateway, which has stopped. ${fix}`);
    }
    if (is_own && !shared) setVariables(folder, { API_SERVER_PORT: String(await freePort(Number(new URL(url).port))) });
    installOwnPlugin(saved, this.home.root);
    log("info", "gateway_starting", { profile });
    await this.#gatewayProcess.launch({
      program,
      args: ["-p", profile, "gateway", "run"],
      env: processEnvironment(saved, folder),
      cwd: folder,
      url: gatewayAddress(saved).url,
      plugin: pluginDigest(profile_home),
    });
  }

  /** Call it in the dashboard's turn, in which one that does not answer cannot be merely starting. */
  async #stopHungDashboard(): Promise<void> {
    const running = this.#dashboardProcess.find();
    if (running && !(await succeeds(this.#dashboardAt(running.url).status()))) await this.#dashboardProcess.stop();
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
