// Proves, with the user's own Hermes, that each part of Keryx reaches the model.
import { existsSync } from "node:fs";
import { messageOf } from "../../../base/errors.ts";
import { numeral } from "../../../base/wording.ts";
import { ownCommand } from "../../../client/lifecycle.ts";
import { PROPOSE_TOOL } from "../../../control/runs/roles.ts";
import { DEFAULT_OWNER } from "../../../store/records.ts";
import type { Finding, Outcome, Parts } from "../../agent.ts";
import { readSaved, savedProgram } from "../connection/saved.ts";
import { findHermes } from "../install.ts";
import { readOutages } from "../outages.ts";
import { pluginFolder } from "../plugin-files.ts";
import type { HermesProfile } from "../setup/profiles.ts";
import type { CompletionRequest } from "./model.ts";
import { ScratchHermes } from "./scratch.ts";

const FACT = "My sister Ingrid keeps her bees in Tromsdalen.";
const QUESTION = "Where does my sister Ingrid keep her bees?";

/** Prints more than Hermes lets through, and the line that is read back is in the part that it would cut. */
const LARGE_COMMAND = "seq -f 'entry number %g' 1 9000";
const HIDDEN_LINE = "entry number 4567";
/** A view of such plain output is far shorter than this, and Hermes's own cut is far longer. */
const LONGEST_VIEW = 10_000;

const offers = (request: CompletionRequest | undefined, tool: string): boolean =>
  request?.tools?.some((offered) => offered.function.name === tool) ?? false;

const textsIn = (request: CompletionRequest | undefined, role: string): string[] =>
  (request?.messages ?? []).filter((message) => message.role === role).map(({ content }) => JSON.stringify(content));

const passed = (message: string): Outcome => ({ status: "ok", message });

class Proof {
  constructor(
    private readonly scratch: ScratchHermes,
    private readonly hermes: string,
  ) {}

  async version(): Promise<Outcome> {
    const [version = ""] = (await this.scratch.run([this.hermes, "--version"])).split("\n");
    return passed(`${version.trim()}, at ${this.hermes}`);
  }

  async memory(): Promise<Outcome> {
    await this.scratch.turn(this.#chat(FACT));
    const stored = await this.scratch.run([...ownCommand(), "list", "--owner", DEFAULT_OWNER, "--json"]);
    if (!stored.includes(FACT)) throw new Error(`A fact told in a chat was not stored under "${DEFAULT_OWNER}".`);
    const [request] = await this.scratch.turn(this.#chat(QUESTION));
    if (!JSON.stringify(request?.messages).includes(FACT))
      throw new Error("A fact told in one chat did not reach the model in the next.");
    return passed("a fact told in one chat reached the model in the next");
  }

  async outputs(): Promise<Outcome> {
    const requests = await this.scratch.turn(this.#chat("Count to 9000."), [
      { tool: "terminal", args: { command: LARGE_COMMAND } },
      { tool: "ctx_search", args: { query: "4567" } },
    ]);
    if (!offers(requests[0], "terminal")) return { status: "note", message: "Not tried: chats have no terminal tool." };
    const [view = "", found = ""] = textsIn(requests.at(-1), "tool");
    if (view.length > LONGEST_VIEW)
      throw new Error(`A large output reached the model as ${numeral(view.length)} characters.`);
    if (!found.includes(HIDDEN_LINE))
      throw new Error(`A shortened output could not be read back: ${found.slice(0, 300)}`);
    return passed(`a large output reached the model as ${numeral(view.length)} characters, and was read back`);
  }

  async run(hermes: string): Promise<Outcome> {
    await this.scratch.run([...ownCommand(), "connect", "--yes", "--no-dashboard", "--hermes", hermes]);
    const [request] = await this.scratch.turn([...ownCommand(), "chat", "Hello."]);
    if (!offers(request, PROPOSE_TOOL.name)) throw new Error("A run started, but its manager cannot propose tasks.");
    return passed("a run started, was held to its role, and ended");
  }

  #chat(text: string): string[] {
    return [this.hermes, "chat", "-Q", "-q", text];
  }
}

export async function prove(profile: HermesProfile, parts: Parts): Promise<Finding[]> {
  const isInstalled = existsSync(pluginFolder(profile.hermesHome));
  const forRuns = readSaved(profile.home.root) && savedProgram(profile.home.root);
  const hermes = findHermes(profile.hermesHome) ?? forRuns;
  if (!isInstalled && !forRuns) return [];
  if (!hermes) {
    const message = "The `hermes` command was not found, so nothing was tried in Hermes itself.";
    return [{ check: "Hermes", status: "note", message, fix: "Put it on the PATH." }];
  }
  return ScratchHermes.use(profile, async (scratch) => {
    const proof = new Proof(scratch, hermes);
    const attempt = (check: string, step: Promise<Outcome>): Promise<Finding> =>
      step.then(
        (outcome) => ({ check, ...outcome }),
        (error) => ({ check, status: "fault", message: messageOf(error) }),
      );
    const findings = [await attempt("Hermes", proof.version())];
    if (findings[0]?.status === "fault") return findings;
    if (isInstalled && parts.memory) findings.push(await attempt("Memory in Hermes", proof.memory()));
    if (isInstalled && parts.outputs) findings.push(await attempt("Output in Hermes", proof.outputs()));
    if (forRuns) findings.push(await attempt("Run in Hermes", proof.run(forRuns)));
    const outages = readOutages(scratch.profile.home.root).map(
      ({ feature, cause }): Finding => ({ check: "Turned off", status: "warning", message: `${feature}. ${cause}` }),
    );
    return [...findings, ...outages];
  });
}
