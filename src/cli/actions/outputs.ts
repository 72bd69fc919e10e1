import { numeral } from "../../base/wording.ts";
import type { ApiInput } from "../../client/client.ts";
import { describeSavings } from "../../outputs/report.ts";
import type { Action } from "../context.ts";
import { localTime, table } from "../render.ts";

/** Stored text must not drive the terminal. A pipe gets it exactly. */
const printable = ({ text }: { text: string }): string =>
  process.stdout.isTTY ? text.replace(/[^\P{Cc}\n\t]/gu, "") : text;

export const list: Action<{ limit?: number }> = async ({ options, connect, print }) => {
  await print(await (await connect()).call("/v1/outputs/list", { limit: options.limit }), ({ outputs }) => {
    const rows = outputs.map(({ handle, at, bytes, label }) => [handle, localTime(at), numeral(bytes), label]);
    return rows.length > 0 ? table(rows, ["HANDLE", "WHEN", "BYTES", "FROM"]) : "No outputs are stored.";
  });
};

export const search: Action<{ handle?: string; page?: number }> = async ({ args, options, connect, print }) => {
  const request = { query: args.join(" "), handle: options.handle, page: options.page };
  await print(await (await connect()).call("/v1/outputs/search", request), printable);
};

export const read: Action<Omit<ApiInput<"/v1/outputs/read">, "handle">> = async ({ args, options, connect, print }) => {
  const { from, to, path, offset, file, fields } = options;
  const request = { handle: args[0] ?? "", from, to, path, offset, file, fields };
  await print(await (await connect()).call("/v1/outputs/read", request), printable);
};

export const stats: Action = async ({ connect, print }) => {
  await print(await (await connect()).get("/v1/outputs/stats"), describeSavings);
};
