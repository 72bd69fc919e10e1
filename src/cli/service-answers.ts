import { KeryxError, messageOf } from "../base/errors.ts";
import { loadConfig } from "../config.ts";
import { HERMES_MODEL, SERVICE_LIST, type Service, type ServiceName } from "../setup/service-list.ts";
import { type Access, addressOf, type ServiceSetup, testServices } from "../setup/services.ts";
import { askSecret, askText, askWhich, askYesOrNo, tell } from "./prompts.ts";

type Services = ServiceSetup["services"];

export type ServiceFlags = Partial<
  Record<ServiceName, string | false> & Record<`${ServiceName}${"Model" | "KeyFrom"}`, string>
>;

/** A key never stands in a command line, where other users and the shell's history would see it. */
function keyFrom(variable: string | undefined, name: ServiceName): string | undefined {
  if (variable === undefined) return undefined;
  const key = process.env[variable]?.trim();
  if (key) return key;
  // Not quoted, in case it is the key itself.
  throw new KeryxError("invalid_input", `--${name}-key-from must name an environment variable that is set.`);
}

export function servicesInFlags(flags: ServiceFlags): Services {
  const services: Services = {};
  for (const [name] of SERVICE_LIST) {
    const [url, model, key] = [flags[name], flags[`${name}Model`], keyFrom(flags[`${name}KeyFrom`], name)];
    if (url === false) services[name] = false;
    else if ((url ?? model ?? key) !== undefined) services[name] = { url: url?.trim(), model, key };
  }
  return services;
}

async function askAccess({ label, hasModel, usualUrl }: Service): Promise<Access> {
  const offersHermes = usualUrl === HERMES_MODEL;
  const url = await askText(
    `${label}: its address${offersHermes ? `, or ${HERMES_MODEL} for Hermes's own` : ""}`,
    usualUrl,
  );
  if (offersHermes && url === HERMES_MODEL) return { url };
  const model = hasModel ? await askText("The model's name there") : undefined;
  return { url, model, key: await askSecret("Its API key, if it needs one") };
}

/** Asks until the service passes its test, or the user gives it up. */
async function askWorking(setup: ServiceSetup, name: ServiceName, service: Service): Promise<Access | undefined> {
  do {
    const access = await askAccess(service);
    try {
      await testServices({ home: setup.home, services: { [name]: access } });
      return access;
    } catch (error) {
      await tell(messageOf(error));
    }
  } while (await askYesOrNo("Try again? If not, Keryx goes without it.", false));
  return undefined;
}

/** Offers the services that no flag has settled. Those in use stay as they are unless they are unticked. */
export async function askServices(setup: ServiceSetup): Promise<Services> {
  const config = loadConfig(setup.home.config);
  const open = SERVICE_LIST.filter(([name]) => setup.services[name] === undefined);
  const choices = open.map(([name, { label, purpose }]) => ({
    value: name,
    label: `${label}: ${purpose}`,
    chosen: addressOf(config, name) !== undefined,
  }));
  const question = "Should Keryx use any of these as well? It needs none.";
  const chosen = open.length > 0 ? await askWhich(question, choices, { required: false }) : [];
  const services = { ...setup.services };
  for (const [name, service] of open) {
    const isInUse = addressOf(config, name) !== undefined;
    if (isInUse !== chosen.includes(name)) services[name] = !isInUse && (await askWorking(setup, name, service));
  }
  return services;
}

export function describeServices({ services, agentMemory }: ServiceSetup): string[] {
  const steps = SERVICE_LIST.flatMap(([name, { table, purpose }]) => {
    const access = services[name];
    if (access === undefined) return [];
    return access ? `set up [${table}] (${purpose})` : `stop using the endpoint under [${table}]`;
  });
  return agentMemory === false ? [...steps, "keep no cases of the agent's work"] : steps;
}
