export { type ErrorCode, KeryxError } from "./base/errors.ts";
export { findHome, type Home, homeAt } from "./base/paths.ts";
export { type ApiInput, type ApiOutput, type ApiPath, Client, type Endpoint } from "./client/client.ts";
export { connect } from "./client/connect.ts";
