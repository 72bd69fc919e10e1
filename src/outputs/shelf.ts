export { HANDLE_PREFIX } from "./store.ts";
