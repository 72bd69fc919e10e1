import { z } from "zod";

export const memorySettings = z.strictObject({
  recall_chars: z
    .int()
    .min(200)
    .max(9000)
    .default(3000)
    .describe("The most characters that one turn's recall may add."),
  cap_mb: z
    .number()
    .positive()
    .default(1024)
    .describe("The server's memory. To keep under it, the owners least recently used are unloaded."),
});

export type MemorySettings = z.infer<typeof memorySettings>;
