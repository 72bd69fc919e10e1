import { z } from "zod";
import { folderSchema, folderStatusSchema } from "../../folders/schemas.ts";
import { operatorServerRoute } from "../route.ts";

// Whoever adds a folder can read it through recall, so neither a limited token nor the agent's own may.
export const folderRoutes = [
  operatorServerRoute({
    method: "POST",
    path: "/v1/folders/add",
    summary: "Make a folder of notes part of an owner's recall. Answers once it is searchable by words.",
    input: folderSchema,
    output: folderStatusSchema,
    remote: "refuse",
    handle: (folder, { engine }) => engine.folders.add(folder),
  }),
  operatorServerRoute({
    method: "GET",
    path: "/v1/folders",
    summary: "List the notes folders, and the files in them that were skipped.",
    input: z.object({}),
    output: z.object({ folders: z.array(folderStatusSchema) }),
    remote: "refuse",
    handle: async (_, { engine }) => ({ folders: await engine.folders.list() }),
  }),
  operatorServerRoute({
    method: "POST",
    path: "/v1/folders/remove",
    summary: "Stop reading a notes folder, and erase all that was cached of it.",
    input: folderSchema.omit({ project: true }),
    output: folderSchema,
    remote: "refuse",
    handle: (folder, { engine }) => engine.folders.remove(folder),
  }),
] as const;
