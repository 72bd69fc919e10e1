export { formatLine } from "./block/line.ts";
