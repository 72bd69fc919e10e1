import { DEFAULT_OWNER } from "../../store/records.ts";
import type { Action } from "../context.ts";
import { localTime, table } from "../render.ts";

export const link: Action = async ({ args: [account, owner = DEFAULT_OWNER], connect, print }) => {
  const client = await connect();
  if (account !== undefined) {
    return print(
      await client.call("/v1/link", { account, owner }),
      () => `${account} now shares the memory of ${owner}.`,
    );
  }
  const { owners, links } = await client.get("/v1/owners");
  const targets = new Map(links.map((item) => [item.account, item.owner]));
  const rows = [...new Set([...owners, ...targets.keys()])].map((name) => [name, targets.get(name) ?? ""]);
  await print({ owners, links }, () => table(rows, ["OWNER", "LINKED TO"]));
};

export const unlink: Action = async ({ args: [account = ""], connect, print }) => {
  await print(
    await (await connect()).call("/v1/unlink", { account }),
    () => `${account} has a memory of its own again.`,
  );
};

export const pause: Action = async ({ connect, print }) => {
  await print(
    await (await connect()).call("/v1/pause", { paused: true }),
    ({ paused_since: since = "" }) => `Paused since ${localTime(since)}. Nothing said is kept until \`keryx resume\`.`,
  );
};

export const resume: Action = async ({ connect, print }) => {
  await print(await (await connect()).call("/v1/pause", { paused: false }), () => "Keryx is remembering.");
};
