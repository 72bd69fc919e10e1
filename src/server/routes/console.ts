import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { hermesHome } from "../../base/paths.ts";
import { type Address, readAddress } from "../../client/address.ts";
import { Client } from "../../client/client.ts";
import { profileAt } from "../../hosts/hermes/setup/profiles.ts";
import { LOOPBACK_HOST } from "../../http/host-header.ts";
import { forwardedRoute } from "../../http/route.ts";
import { conversationDays, daysInput, daysSchema } from "../../memory/days.ts";
import { explain, explanationSchema } from "../../memory/explanation.ts";
import { find, findInput, foundSchema } from "../../memory/find.ts";
import { pastRecallSchema } from "../../memory/recent-recalls.ts";
import { optional, ownerSchema, projectSchema, textSchema } from "../../memory/schemas.ts";
import { rowsInput, rowsSchema, showInput, shownSchema } from "../../outputs/schemas.ts";
import { operatorServerRoute } from "../route.ts";
import type { Services } from "../services.ts";

const publicAddress = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://keryx.example.org" })
  .transform((text) => new URL(text))
  .refine(({ href, origin }) => href === `${origin}/`, "must be a host alone, with no path")
  .refine(
    ({ protocol, host }) => protocol === "https:" || LOOPBACK_HOST.test(host),
    "must begin with https://, or the sign-in would cross the network in the clear",
  );

function ownAddress({ home }: Services): Address {
  const address = readAddress(home);
  if (!address) throw new KeryxError("unavailable", "The server is starting or stopping. Try again.");
  return address;
}

const hermesHomeOf = ({ signIn }: Services): string => signIn.hermesHome ?? hermesHome();

export const consoleRoutes = [
  operatorServerRoute({
    path: "/v1/console/invite",
    summary: "Make an address that signs one browser in to the console.",
    input: z.object({
      url: publicAddress.optional().describe("Where the browser reaches the server, if through a tunnel or proxy."),
      hermes_home: z.string().min(1).optional().describe("The Hermes home that the console checks and connects."),
    }),
    output: z.object({ url: z.string(), expires_at: z.iso.datetime() }),
    handle(input, services) {
      const own = new URL(ownAddress(services).url);
      const { url, expires } = services.signIn.invite((input.url ?? own).origin, Number(own.port), input.hermes_home);
      return { url, expires_at: new Date(expires).toISOString() };
    },
  }),
  operatorServerRoute({
    path: "/v1/console/sign-out",
    summary: "Sign every browser out of the console.",
    input: z.object({}),
    output: z.object({ signed_out: z.int() }),
    handle: (_, { signIn }) => ({ signed_out: signIn.signOut() }),
  }),
  operatorServerRoute({
    path: "/v1/settings",
    summary: "Name the config file, the Hermes home and the reranker. It gives no key.",
    output: z.object({ config: z.string(), hermes_home: z.string(), reranker: z.string().optional() }),
    handle: (_, services) => ({
      config: services.home.config,
      hermes_home: hermesHomeOf(services),
      reranker: services.config.rerank.model,
    }),
  }),
  operatorServerRoute({
    path: "/v1/doctor",
    summary: "Run the checks of `keryx doctor`.",
    input: z.object({}),
    output: z.object({
      findings: z.array(
        z.object({
          check: z.string(),
          status: z.enum(["ok", "note", "warning", "fault"]),
          message: z.string(),
          fix: z.string().optional(),
        }),
      ),
    }),
    async handle(_, services) {
      const { examine } = await import("../../setup/doctor.ts");
      const { hermesAgent } = await import("../../hosts/hermes/setup/agent.ts");
      const profile = { ...profileAt(hermesHomeOf(services)), home: services.home };
      return { findings: await examine(hermesAgent(profile), new Client(ownAddress(services))) };
    },
  }),
  forwardedRoute({
    path: "/v1/find",
    summary: "Count and page the records that have a query's words, and say where each has them.",
    input: findInput,
    output: foundSchema,
    handle: (input, { engine }) => engine.read(input.owner, (person) => find(person, input)),
  }),
  forwardedRoute({
    path: "/v1/conversations/days",
    summary: "List an owner's conversations under each day on which they went on, latest first.",
    input: daysInput,
    output: daysSchema,
    handle: (input, { engine }) => engine.read(input.owner, (person) => conversationDays(person, input)),
  }),
  operatorServerRoute({
    path: "/v1/recall/recent",
    summary: "List an owner's latest recalls, newest first, with their reasons and near misses.",
    input: z.object({ owner: ownerSchema, limit: z.int().min(1).max(100).default(30) }),
    output: z.object({ recalls: z.array(pastRecallSchema) }),
    remote: "refuse",
    handle: ({ owner, limit }, { engine }) =>
      engine.read(owner, (person, { memory }) => ({ recalls: memory.recent.of(person, limit) })),
  }),
  operatorServerRoute({
    path: "/v1/recall/preview",
    summary: "Show what a new conversation would get for a prompt, and why. It changes nothing.",
    input: z.object({ owner: ownerSchema, query: textSchema, project: optional(projectSchema) }),
    output: explanationSchema.extend({
      opening: z.string().describe("What its system prompt would open with."),
      text: z.string().describe("The block for the turn."),
    }),
    remote: "refuse",
    async handle({ owner, query, project }, { engine }) {
      const opening = await engine.opening({ owner, project });
      const known = opening.notes.map(({ text }) => text);
      return engine.read(owner, async (person, { memory }) => {
        const recalled = await memory.preview(person, query, known, project);
        return { opening: opening.text, text: recalled.text, ...explain(person, query, recalled) };
      });
    },
  }),
  operatorServerRoute({
    path: "/v1/outputs/show",
    summary: "Get a stored output's first view and size.",
    input: showInput,
    output: shownSchema,
    handle: async (input, { engine }) => (await engine.currentOutputs()).thread.run("show", input),
  }),
  operatorServerRoute({
    path: "/v1/outputs/rows",
    summary: "Read a page of a stored output's rows, or of those that hold a phrase.",
    input: rowsInput,
    output: rowsSchema,
    handle: async (input, { engine }) => (await engine.currentOutputs()).thread.run("rows", input),
  }),
] as const;
