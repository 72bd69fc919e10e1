export { ensureModel } from "./source.ts";
