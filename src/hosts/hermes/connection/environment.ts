import { readTextIfPresent, replaceFile } from "../../../base/files.ts";
import { envPath, readEnv, type Saved } from "./saved.ts";

/** With one of these set, a second gateway would log in as the user's bot and take its messages. */
const MESSAGING =
  /^(API_SERVER|BLUEBUBBLES|DINGTALK|DISCORD|EMAIL|FEISHU|GATEWAY|GOOGLE_CHAT|HASS|IRC|LINE|MATRIX|MATTERMOST|MSGRAPH|NTFY|PHOTON|QQ|QQBOT|SIGNAL|SIMPLEX|SLACK|SMS|TEAMS|TELEGRAM|TWILIO|WEBHOOK|WECOM|WEIXIN|WHATSAPP|YUANBAO)_/;

const MODEL =
  /_(API_KEY|BASE_URL)$|^(AWS|AZURE|VERTEX)_|^(ANTHROPIC|CLAUDE_CODE_OAUTH|COPILOT_GITHUB|HF)_TOKEN$|^(HTTPS?|ALL|NO)_PROXY$/i;

/** What a Hermes process sets for its own session. The server inherits these when the plugin starts it. */
const SESSION =
  /^(_?HERMES_(SESSION|KANBAN_(TASK|WORKSPACE|RUN|CLAIM|BRANCH)|YOLO|INTERACTIVE|CRON|GATEWAY|TUI|DESKTOP|PROFILE|QUIET|EXEC_ASK|ACCEPT_HOOKS)|TERMINAL_|MESSAGING_CWD)/;

/** The variables of a Hermes home that reach its models: the usual ones, and any that its model settings name. */
export function modelVariables(hermesHome: string, modelSettings: string): Record<string, string> {
  const named = new Set(modelSettings.match(/\w+/g));
  const wanted = Object.entries(readEnv(hermesHome)).filter(
    ([name]) => (MODEL.test(name) || named.has(name)) && !MESSAGING.test(name),
  );
  return Object.fromEntries(wanted.map(([name, value]) => [name, value ?? ""]));
}

/** Sets variables in a home's `.env`, and keeps its other lines. */
export function setVariables(hermesHome: string, variables: Record<string, string>): void {
  const current = readEnv(hermesHome);
  const changed = Object.entries(variables).filter(([name, value]) => current[name] !== value);
  if (changed.length === 0) return;
  const path = envPath(hermesHome);
  const isReplaced = (line: string): boolean =>
    changed.some(([name]) => name === /^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1]);
  const kept = (readTextIfPresent(path)?.trimEnd().split("\n") ?? []).filter((line) => !isReplaced(line));
  const quoted = (value: string): string =>
    /^[\w./:@+-]*$/.test(value) ? value : value.includes("'") ? `"${value}"` : `'${value}'`;
  const lines = [...kept, ...changed.map(([name, value]) => `${name}=${quoted(value)}`)];
  replaceFile(path, `${lines.join("\n")}\n`);
}

/** The environment for a Hermes process in `home`, which then loads that home's own `.env`. */
export function processEnvironment({ hermes_home, profile_home, is_own }: Saved, home: string): NodeJS.ProcessEnv {
  const fromUsersHome = readEnv(hermes_home);
  const isLeftOut = (name: string): boolean =>
    SESSION.test(name) ||
    name === "KERYX_HOME" ||
    (MESSAGING.test(name) && is_own && home === profile_home) ||
    (name in fromUsersHome && name !== "PATH" && !MODEL.test(name));
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isLeftOut(name))), HERMES_HOME: home };
}
