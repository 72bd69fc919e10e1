import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../../src/client/client.ts";
import { followEvents } from "../../src/client/events.ts";
import { Gateway } from "../../src/hosts/hermes/api/gateway.ts";

const URL = "http://127.0.0.1:1";

/** Makes `fetch` answer with these bytes in chunks of these sizes, which a socket would join at will. */
function answerWith(stream: string, sizes: number[]) {
  const bytes = Buffer.from(stream);
  const chunks: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1)!.length)
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]!));
  const body = new ReadableStream({
    pull: (controller) => (chunks.length > 0 ? controller.enqueue(chunks.shift()) : controller.close()),
  });
  vi.stubGlobal("fetch", async () => new Response(body));
  onTestFinished(() => void vi.unstubAllGlobals());
}

async function collect<T>(events: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const event of events) all.push(event);
  return all;
}

const fromHermes = () => collect(new Gateway(URL, "key").events("r", undefined, new AbortController().signal));
const fromKeryx = () => collect(followEvents(new Client({ url: URL, token: "token" }), {}, 0));

const events = fc.array(
  fc.record({
    event: fc.constant("message.delta"),
    delta: fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\n\ndata: x\n\n", "\u2028\ufeff😀")),
  }),
  { maxLength: 5 },
);
const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 5 });
const HARMLESS = [": keep-alive", "id: 7", "retry: soon", "event: other"];
const UNREADABLE = ["data: [DONE]", 'data: {"event":', 'data: {"event":"x","took":NaN}', "data: null", "data:", "\0"];

test.each([
  ["Hermes's", fromHermes, [...HARMLESS, ...UNREADABLE]],
  ["Keryx's", fromKeryx, HARMLESS],
])("%s events arrive whole, however they are cut and whatever lies between", async (_, read, noise) => {
  await fc.assert(
    fc.asyncProperty(
      events,
      sizes,
      fc.constantFrom("\n", "\r\n"),
      fc.constantFrom(...noise),
      async (sent, cuts, end, between) => {
        const blocks = sent.flatMap((event) => [between, `data: ${JSON.stringify(event)}`]);
        answerWith(`${blocks.map((block) => block + end + end).join("")}data: {"event":"cut sh`, cuts);
        expect(await read()).toEqual(sent);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test("an event of 8 MB, and one nested 100,000 deep, are read", async () => {
  const output = "é".repeat(4e6);
  const deep = `{"event":"tool.started","args":${"[".repeat(1e5)}${"]".repeat(1e5)}}`;
  answerWith(`data: ${deep}\n\ndata: ${JSON.stringify({ event: "run.completed", output })}\n\n`, [4097]);
  const [first, second] = await fromHermes();
  expect([first?.event, second?.output === output]).toEqual(["tool.started", true]);
});
