import { namePart } from "../protocol/names.ts";

export interface EverosScope {
  /** As on the wire: `default`, and not the folder's `default_app`. */
  app: string;
  project: string;
}

/** For example `everos:default/default/user/alice`. */
export const everosOwner = ({ app, project }: EverosScope, track: "user" | "agent", id: string): string =>
  `everos:${namePart(app)}/${namePart(project)}/${track}/${namePart(id)}`;

/** The id within its conversation of an EverOS message, or of a source that stands for one. It names the sender. */
export const everosKey = (senderId: string, unique: string): string => `from/${namePart(senderId)}/${unique}`;

export const senderOf = (key: string): string | undefined => /^(?:import:)?from\/([^/]+)\//.exec(key)?.[1];

/** In one user's copy of a session the other users are named, so that their words are not taken for that user's. */
export const nameInCopy = (
  user: string | undefined,
  { role, sender, name }: { role: string; sender: string; name?: string | undefined },
): string | undefined => name ?? (role === "user" && sender !== user ? sender : undefined);
