import { z } from "zod";
import { digest } from "../../base/hash.ts";
import { folderName } from "../../base/names.ts";
import { postJson } from "../../models/endpoint.ts";
import type { Call, Provider } from "../../providers/types.ts";
import { DEFAULT_OWNER } from "../../store/records.ts";
import { everosSettings } from "./settings.ts";

export type EverosOptions = Omit<z.input<typeof everosSettings>, "hooks" | "tools" | "owners"> & { base_url: string };

const EPISODES = 5;
/** The cosine floor that EverOS applies by itself, but only to a search with no limit. */
const RADIUS = 0.5;
const FACTS_PER_EPISODE = 3;

const episodesAnswer = z.object({
  episodes: z.array(
    z.object({
      session_id: z.string().nullish(),
      timestamp: z.string(),
      summary: z.string(),
      atomic_facts: z.array(z.object({ content: z.string() })).nullish(),
    }),
  ),
});

const described = z.array(z.object({ description: z.string().optional() })).nullish();
const profilesAnswer = z.object({
  profiles: z.array(
    z.object({
      profile_data: z.object({ summary: z.string().nullish(), explicit_info: described, implicit_traits: described }),
    }),
  ),
});

/** A client of an EverOS server. Each owner is a user of its own there. */
export function everosProvider(options: EverosOptions): Provider {
  const { app_id, project_id, user_id, min_score, ...access } = everosSettings.parse(options);
  // Its ids allow few characters and become folder names.
  const userOf = (owner: string): string => (owner === DEFAULT_OWNER ? user_id : folderName(owner));
  // It buffers by session alone, and gives each speaker in a buffer a copy of the whole.
  const sessionOf = ({ owner, conversation }: Call): string =>
    `keryx-${digest(JSON.stringify([userOf(owner), conversation]), 32)}`;

  async function post<T>(route: string, body: object, data: z.ZodType<T>, signal: AbortSignal): Promise<T> {
    const request = { path: `/api/v1/memory/${route}`, body: { app_id, project_id, ...body }, signal };
    const endpoint = { ...access, base_url: options.base_url.replace(/\/api\/v[12](\/memory)?\/*$/, "") };
    return (await postJson(endpoint, { ...request, answer: z.object({ data }) })).data as T;
  }

  const profiles = (user: string, signal: AbortSignal): Promise<z.infer<typeof profilesAnswer>> =>
    post("get", { user_id: user, memory_type: "profile" }, profilesAnswer, signal);

  async function search(query: string, call: Call, exceptSession?: string): Promise<string[]> {
    const body = { user_id: userOf(call.owner), query, method: "hybrid", top_k: EPISODES, radius: RADIUS, min_score };
    const { episodes } = await post("search", body, episodesAnswer, call.signal);
    return episodes
      .filter(({ session_id }) => !session_id || session_id !== exceptSession)
      .flatMap(({ timestamp, summary, atomic_facts: facts }) =>
        [...(facts ?? []).slice(0, FACTS_PER_EPISODE).map(({ content }) => content), summary].map(
          (text) => `[${timestamp.slice(0, 10)}] ${text}`,
        ),
      );
  }

  return {
    name: "everos",
    // Its health route would not try the key.
    isAvailable: ({ signal }) => profiles(user_id, signal).then(() => true),
    async sessionContext({ owner, signal }) {
      return (await profiles(userOf(owner), signal)).profiles.flatMap(({ profile_data: profile }) => [
        profile.summary ?? "",
        ...[profile.explicit_info, profile.implicit_traits].flat().map((item) => item?.description ?? ""),
      ]);
    },
    turnContext: (query, call) => search(query, call, sessionOf(call)),
    search: (query, call) => search(query, call),
    onTurn(said, call) {
      const user = userOf(call.owner);
      const messages = said.map(({ role, name, text, at }) => ({
        // The assistant's id owns what it learns from tasks, so that too is one for each owner.
        sender_id: role === "user" ? user : `${user}.agent`,
        sender_name: name,
        role,
        timestamp: Math.round(at),
        content: text,
      }));
      return post("add", { session_id: sessionOf(call), messages }, z.unknown(), call.signal);
    },
    onSessionEnd: (_, call) => post("flush", { session_id: sessionOf(call) }, z.unknown(), call.signal),
  };
}
