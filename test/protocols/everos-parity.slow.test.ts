import { expect, onTestFinished, test, vi } from "vitest";
import { Everos } from "../support/everos.ts";
import { scratchHome, settle } from "../support/server.ts";
import { BEES, episodeFor, profiled, READS, type Request, search, WRITES } from "./everos-script.ts";
import { type Answer, call, startProtocols } from "./support.ts";

/** Values that are the protocol's own words or counts, and so must be equal. */
const EXACT = /^(?:status|code|path|type|role|detail|(?:total_|message_)?count|(?:app|project|user|agent|session)_id)$/;
/** What describes each server's own set-up, or is its language model's to fill. */
const FREE = /^(?:disabled_features|index_rows|runs|explicit_info|atomic_facts)$/;

function shapeOf(value: any, key = ""): unknown {
  if (value === null || EXACT.test(key)) return value;
  if (FREE.test(key)) return Array.isArray(value) ? "list" : typeof value;
  if (Array.isArray(value)) return value.map((item) => shapeOf(item));
  if (key === "timestamp") return /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/.test(value) ? "time" : value;
  if (key === "request_id") return /^[0-9a-f]{32}$/.test(value) ? "request id" : value;
  if (typeof value !== "object") return typeof value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, shapeOf(item, name)]));
}

/** The top-level field that a fault names, where EverOS names one. */
const fieldOf = ({ body }: Answer) => /: ([a-z_]+)(?:\.\S+)?$/.exec(body.error?.message ?? "")?.[1];

test("EverOS and Keryx give one script of requests the same statuses and shapes", async () => {
  const starting = Everos.start();
  onTestFinished(async () => (await starting).close());
  const [everos, keryx] = await Promise.all([starting, startProtocols(scratchHome(""))]);
  everos.facts.push(BEES);
  await settle(keryx.client);

  async function compare([path, body]: Request) {
    const [real, ours] = await Promise.all([call(everos.url + path, body), call(keryx.urls.everos + path, body)]);
    const summary = (answer: Answer) => ({
      status: answer.status,
      body: shapeOf(answer.body),
      field: fieldOf(real) && fieldOf(answer),
    });
    expect.soft(summary(ours), `${path} ${JSON.stringify(body)?.slice(0, 300)}`).toEqual(summary(real));
  }

  /** EverOS indexes what it has extracted some time after the flush. */
  const untilIndexed = ([path, body]: Request, data: object) =>
    vi.waitFor(async () => expect((await call(everos.url + path, body)).body.data).toMatchObject(data), {
      timeout: 120_000,
      interval: 250,
    });

  for (const request of WRITES) await compare(request);
  await untilIndexed(search(profiled), { episodes: [{}] });
  for (const request of episodeFor("second")) await compare(request);
  await untilIndexed(search({ ...profiled, include_profile: true }), { profiles: [{}] });
  for (const method of ["keyword", "vector"]) await untilIndexed(search({ method }), { episodes: [{}] });
  await settle(keryx.client);
  for (const request of READS) await compare(request);
});
