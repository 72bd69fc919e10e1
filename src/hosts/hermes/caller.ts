import { z } from "zod";
import { DEFAULT_OWNER } from "../../store/records.ts";
import { folderOfRun, runOfSessionKey } from "./runs/identity.ts";

const fact = z.string().max(1024).optional();

/** What Hermes tells its memory provider about a conversation, under Hermes's own names. */
export const callerSchema = z.object({
  hermes_home: z.string().min(1),
  session: z.string().min(1).max(256),
  platform: z.string().min(1).max(64),
  agent_context: fact,
  kanban: z.boolean().optional(),
  unidentified: z.boolean().optional().describe("Set by the hooks when they cannot tell who is listening."),
  user_id: fact,
  user_name: fact,
  chat_id: fact,
  chat_type: fact,
  thread_id: fact,
  gateway_session_key: fact,
  folder: z.string().max(4096).nullish().describe("Where the agent works."),
});

export type Caller = z.infer<typeof callerSchema> & {
  /** Set only by `identify`: the id of the run, if Keryx itself started this conversation. */
  run?: string | undefined;
};

export const API_PLATFORM = "api_server";

/**
 * Hermes neither records the session key of a call to its API server nor shows it to hooks, so those conversations may
 * be anyone's. They are kept apart from every caller until the user links them.
 */
export const API_HISTORY_OWNER = "api-history";

/** The request, with its caller marked if the session key proves it to be one of this data folder's runs. */
export function identify<T extends { caller: Caller }>(request: T, dataFolder: string): T {
  const { caller } = request;
  const run = caller.platform === API_PLATFORM ? runOfSessionKey(dataFolder, caller.gateway_session_key) : undefined;
  // For a run, Hermes reports the gateway's own folder, which says nothing of the project.
  const folder = run ? folderOfRun(dataFolder, run) : caller.folder;
  return { ...request, caller: { ...caller, run, folder } };
}

/** Where whoever types has the user's own account on this machine. */
const LOCAL_PLATFORMS = new Set(["cli", "tui", "desktop", "acp", "oneshot", "local"]);

/**
 * Later releases hold those chats in the gateway, as direct chats with a sender. Hermes gives this kind of id only to
 * a client of the same system user. A remote login has another.
 */
const SYSTEM_USER = /^(uid:\d+|sid:S-[\d-]+)$/;

/** Where a program writes the prompts. */
const UNATTENDED_PLATFORMS = new Set(["cron", "subagent", "curator", "webhook", "msgraph_webhook"]);

/** Hermes reports a Slack chat among several people as direct. Only its id, which lacks the leading D, says otherwise. */
const SLACK_GROUP_ID = /^[CG][A-Z0-9]{6,}$/;

export const isLocal = (caller: Caller): boolean =>
  LOCAL_PLATFORMS.has(caller.platform) &&
  (!caller.chat_id || (SYSTEM_USER.test(caller.user_id ?? "") && !isGroup(caller)));

/** Whether the prompts are a person's own words. */
export const isAttended = (caller: Caller): boolean =>
  !caller.kanban &&
  !caller.run &&
  (caller.agent_context ?? "primary") === "primary" &&
  !UNATTENDED_PLATFORMS.has(caller.platform);

/** Whether anyone but the sender may be listening. When in doubt, they may. */
export function isGroup({ platform, chat_type, chat_id, user_id }: Caller): boolean {
  if (platform === "slack" && SLACK_GROUP_ID.test(chat_id ?? "")) return true;
  if (chat_type !== undefined) return chat_type !== "dm";
  return chat_id !== undefined && chat_id !== user_id;
}

/** Whether several people write in one Hermes conversation. Otherwise its key ends with the one sender's id. */
export function isShared(caller: Caller): boolean {
  if (!isGroup(caller) || caller.chat_type === "dm") return false;
  const key = caller.gateway_session_key;
  return key === undefined ? caller.thread_id !== undefined : key.endsWith(`:${caller.thread_id ?? caller.chat_id}`);
}

/** Whose memory a conversation reads and writes. An unknown person is never the default owner. */
export function ownerOf(caller: Caller): string {
  const { platform, session, user_id, chat_id, gateway_session_key } = caller;
  if (caller.unidentified) return platform === API_PLATFORM ? API_HISTORY_OWNER : `${platform}-history`;
  if (isLocal(caller) || caller.run) return DEFAULT_OWNER;
  if (platform === API_PLATFORM) return gateway_session_key ? `api:${gateway_session_key}` : "api";
  if (isGroup(caller)) return `${platform}:group:${chat_id ?? session}`;
  const account = user_id ?? chat_id;
  if (account !== undefined) return `${platform}:${account}`;
  // A scheduled job may deliver to anyone, so it sees the user's memory only once it is linked to it.
  return UNATTENDED_PLATFORMS.has(platform) ? platform : `${platform}:conversation:${session}`;
}
