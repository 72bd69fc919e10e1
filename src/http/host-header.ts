import { KeryxError } from "../base/errors.ts";

export const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Whether a `Host` header names loopback or one of `hosts`. */
export const isAllowedHost = (host: string, hosts: string[]): boolean =>
  LOOPBACK_HOST.test(host) || hosts.includes(host.replace(/:\d+$/, "").toLowerCase());

/** A name as people type it, perhaps with a scheme or a port, in the form that a `Host` header has it. */
export function allowedHost(typed: string): string {
  const url = typed.includes("://") ? typed : `http://${typed}`;
  if (URL.canParse(url) && !typed.includes("*")) return new URL(url).hostname;
  throw new KeryxError("invalid_input", `${typed} is not a host name such as keryx.example.org.`);
}
