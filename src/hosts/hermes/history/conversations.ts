import { join } from "node:path";
import { namesIn, readTextIfPresent } from "../../../base/files.ts";
import { DAY_MS } from "../../../base/time.ts";
import { DEFAULT_OWNER } from "../../../store/records.ts";
import { API_HISTORY_OWNER, API_PLATFORM, isAttended, isLocal, ownerOf } from "../caller.ts";
import { HANDOFF } from "../notices.ts";
import { RUN_SESSION_PREFIX } from "../runs/identity.ts";
import { spokenIn, type Words } from "../speech.ts";
import { originalsAmong } from "./originals.ts";
import type { Row, Session, StateDb } from "./state-db.ts";

// What Hermes's other files tell of the user's own use of a conversation, where its database tells nothing.

/** The preview is quoted and masked, so only its first plain characters are sure to be the message's own. */
const LOGGED_TURN = /conversation turn: session=(\S+) .*? platform=(\S+) history=\d+ msg=['"]([^\\'"*.[«]{0,20})/g;

/** An entry of the command line's input history, in local time. Hermes completes a command from its first letters. */
const TYPED_RESUME = /^# (\S+) (\S+)\r?\n\+\s*\/(?:resu|ses)/gim;

/** By conversation, how each turn began that was held at the command line or in the TUI, as far back as the logs go. */
function localTurns(hermesHome: string): Map<string, string[]> {
  const folder = join(hermesHome, "logs");
  const logs = namesIn(folder).filter((name) => /^agent\.log(\.\d+)?$/.test(name));
  const turns = new Map<string, string[]>();
  for (const name of logs) {
    const log = readTextIfPresent(join(folder, name)) ?? "";
    for (const [, session = "", platform = "", opening = ""] of log.matchAll(LOGGED_TURN)) {
      if (isLocal({ hermes_home: hermesHome, session, platform }))
        turns.set(session, [...(turns.get(session) ?? []), opening.trim()]);
    }
  }
  return turns;
}

/** When the user typed a command that opens another conversation, in epoch milliseconds. It outlasts the logs. */
function typedResumes(hermesHome: string): number[] {
  const typed = readTextIfPresent(join(hermesHome, ".hermes_history")) ?? "";
  return [...typed.matchAll(TYPED_RESUME)].map(([, day, time]) => Date.parse(`${day}T${time}`));
}

const KANBAN_PROMPT = /^work kanban task \S+$/;

/** A turn that has waited this long for its reply will not get one. */
const ABANDONED_AFTER_MS = DAY_MS;

/** The owner of a past conversation, or undefined if no person spoke in it, or it cannot be told who. */
export function pastOwnerOf({ caller }: Session): string | undefined {
  if (!isAttended(caller) || caller.session.startsWith(RUN_SESSION_PREFIX)) return undefined;
  if (caller.platform === API_PLATFORM && !caller.gateway_session_key) return API_HISTORY_OWNER;
  return isLocal(caller) || caller.user_id || caller.chat_id || caller.gateway_session_key
    ? ownerOf(caller)
    : undefined;
}

/** Reads past conversations as the memory provider would have captured them. */
export class Conversations {
  readonly sessions: Map<string, Session>;

  /** Each time that `/resume` at the command line opened some conversation. */
  readonly #resumedAt: number[];
  readonly #localTurns: Map<string, string[]>;

  constructor(private readonly history: StateDb) {
    this.sessions = new Map(history.sessions().map((session) => [session.caller.session, session]));
    const left = [...this.sessions.values()].flatMap(({ leftForAnotherAt }) => leftForAnotherAt ?? []);
    this.#resumedAt = [...left, ...typedResumes(history.hermesHome)];
    this.#localTurns = localTurns(history.hermesHome);
  }

  /**
   * Those of a chat's turns that were surely held in the chat. The user can open any conversation at the command line
   * and go on in private, and Hermes files those turns under the chat.
   */
  heldInChat<T extends Row>(session: Session, messages: T[]): T[] {
    let doubtFrom = this.firstDoubt(session, messages);
    let isHeld = doubtFrom > session.startedAt;
    return messages.filter(({ role, at, isDelivered }) => {
      // Once a platform has put its id on a message, one without an id came from elsewhere.
      if (isDelivered) doubtFrom = Number.NEGATIVE_INFINITY;
      if (role === "user") isHeld = isDelivered === true || at < doubtFrom;
      return isHeld;
    });
  }

  /** The earliest time at which the user may have had this conversation open at the command line. */
  private firstDoubt({ caller, startedAt, openedLocally }: Session, messages: Row[]): number {
    if (openedLocally) return Number.NEGATIVE_INFINITY;
    const timeOf = (opening: string): number =>
      messages.find(({ role, text }) => role === "user" && text.replaceAll("\n", " ").startsWith(opening))?.at ??
      Number.NEGATIVE_INFINITY;
    const logged = (this.#localTurns.get(caller.session) ?? []).map(timeOf);
    return Math.min(...logged, ...this.#resumedAt.filter((at) => at >= startedAt));
  }

  /** One part, or two if it was handed from the command line to a chat, which Hermes then files all of it under. */
  partsOf(session: Session, owner: string): { owner: string; messages: (Row & Words)[] }[] {
    const rows = this.history.rows(session.caller.session);
    if (KANBAN_PROMPT.test(rows[0]?.text ?? "")) return [];
    const originals = originalsAmong(withoutRunningTurn(session, rows), this.inheritedBy(session));
    // Anyone can type the notice, so it counts only where Hermes has recorded a handoff.
    const handoff = Math.max(
      0,
      originals.findIndex(({ text }) => session.handedOff && text.includes(HANDOFF)),
    );
    const { hermes_home, session: id } = session.caller;
    return [
      {
        owner: DEFAULT_OWNER,
        messages: spokenIn({ hermes_home, session: id, platform: "cli" }, originals.slice(0, handoff)),
      },
      { owner, messages: spokenIn(session.caller, originals.slice(handoff)) },
    ].filter(({ messages }) => messages.length > 0);
  }

  /** What had been said in the conversations that it continues, by the time it began. */
  private inheritedBy(session: Session): Row[] {
    const lineage = new Set([session]);
    for (const { copiedFrom } of lineage) {
      const parent = this.sessions.get(copiedFrom ?? "");
      if (parent) lineage.add(parent);
    }
    const line = [...lineage].reverse();
    return line.slice(1).reduce<Row[]>((inherited, child) => {
      const rows = this.history.rows(child.copiedFrom ?? "").filter((row) => row.at <= child.startedAt + 1);
      return inherited.concat(originalsAmong(rows, inherited));
    }, []);
  }
}

/** A turn that is still running is the provider's to capture. */
function withoutRunningTurn(session: Session, rows: Row[]): Row[] {
  const last = rows.at(-1);
  if (!last || session.ended || Date.now() - last.at > ABANDONED_AFTER_MS) return rows;
  return rows.slice(0, rows.findLastIndex((row) => row.role === "assistant" && !row.callsTools) + 1);
}
