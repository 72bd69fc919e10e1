import { KeryxError } from "../../base/errors.ts";
import type { Action } from "../context.ts";
import { localTime, table } from "../render.ts";

interface CreateOptions {
  owner?: string[];
  prefix?: string[];
  everyone?: boolean;
  readOnly?: boolean;
  metrics?: boolean;
  rate?: number;
  name?: string;
}

export const create: Action<CreateOptions> = async ({ options, operator, print }) => {
  // An unset shell variable must not make a token for all.
  if (options.prefix?.includes(""))
    throw new KeryxError("invalid_input", "A prefix is empty. For a token that reaches every owner, use --everyone.");
  const prefixes = options.everyone ? [""] : options.prefix;
  const { owner: owners, readOnly: read_only, rate: per_minute, metrics, name } = options;
  const grant = { name, owners, prefixes, read_only, metrics, per_minute };
  await print(await (await operator()).call("/v1/tokens/create", grant), ({ token }) => token);
};

export const list: Action = async ({ operator, print }) => {
  await print(await (await operator()).get("/v1/tokens"), ({ tokens }) => {
    const rows = tokens.map(({ id, name = "", owners = [], prefixes = [], ...token }) => [
      id,
      name,
      [...owners, ...prefixes.map((prefix) => `${prefix}*`), ...(token.metrics ? ["/metrics"] : [])].join(", "),
      `${token.read_only ? "read" : "read and write"}, ${token.per_minute} a minute`,
      localTime(token.created),
    ]);
    return rows.length > 0 ? table(rows, ["ID", "NAME", "REACHES", "MAY", "MADE"]) : "There are no tokens.";
  });
};

export const revoke: Action = async ({ args: [id = ""], operator, print }) => {
  await print(await (await operator()).call("/v1/tokens/revoke", { id }), () => `Revoked ${id}.`);
};
