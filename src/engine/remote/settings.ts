import { z } from "zod";

export const remoteSettings = z.strictObject({
  url: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("Keeps the memory on this Keryx server. `keryx setup --url` fills in the whole table."),
  token: z.string().default("").describe("From `keryx token create` on that server."),
  prefix: z.string().default("").describe("Put before each owner's name there."),
  owner: z.string().optional().describe("The default owner's name there, if not the prefix and `me`."),
  machine: z.string().default("").describe("Keeps the notes mirrored from this Hermes home apart from another's."),
});

export type RemoteSettings = z.infer<typeof remoteSettings>;
