import { z } from "zod";
import { owners, score, service } from "../../providers/settings.ts";
import { DEFAULT_OWNER } from "../../store/records.ts";

const everosId = z.string().regex(/^\w[\w.@+-]{0,99}$/, "may hold only letters, digits and _ . @ + -");

export const everosSettings = service("http://127.0.0.1:8000", {
  owners,
  app_id: everosId.default("hermes").describe("The app under which it files the memory."),
  project_id: everosId.default("default").describe("The project under which it files the memory."),
  user_id: everosId.default(DEFAULT_OWNER).describe("The default owner's id there."),
  min_score: score.default(0.05).describe("The least score at which an episode is added to a turn."),
});
