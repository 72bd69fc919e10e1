import { maskSecrets } from "../../../text/secrets.ts";

/** More than the words that may announce a secret, such as "the password for … is". */
const CONTEXT_CHARS = 200;
/** A word may yet prove to be a secret, and so may the lines of a private key. Scripts without spaces are not held. */
const UNFINISHED = /-----BEGIN (?![\s\S]*-----END )[\s\S]*|(?<![!-~])[!-~]\S*$/;

/** Where a stream of text stands. */
export interface TextState {
  /** The end of what has been given out, masked. */
  shown: string;
  held: string;
  isReplyOver: boolean;
}

export const noText = (): TextState => ({ shown: "", held: "", isReplyOver: false });

/**
 * Turns the pieces that Hermes streams into text that may be shown. A secret arrives a few characters at a time, so
 * each word is held until it is whole. Every method returns what may be shown now.
 */
export class ReplyText {
  constructor(private readonly state: TextState) {}

  add(piece: string): string {
    const { state } = this;
    // Hermes parts two replies only if a tool was called between them.
    const gap = state.isReplyOver && state.shown && !piece.startsWith("\n") ? "\n\n" : "";
    state.isReplyOver = false;
    state.held += gap + piece;
    return this.#release(UNFINISHED.exec(state.held)?.index ?? state.held.length);
  }

  endReply(): string {
    this.state.isReplyOver = true;
    return this.#release(this.state.held.length);
  }

  /** For when the reply may have been cut off, or more of it may be on its way: gives up only an ordinary word. */
  pause(): string {
    return /^[^\d\s]{1,24}$/.test(this.state.held) ? this.#release(this.state.held.length) : "";
  }

  #release(length: number): string {
    const { shown, held } = this.state;
    if (length === 0) return "";
    const masked = maskSecrets(shown + held.slice(0, length));
    // The two differ early only where a pause gave out the start of a secret.
    let same = 0;
    while (same < shown.length && shown[same] === masked[same]) same++;
    this.state.shown = masked.slice(-CONTEXT_CHARS);
    this.state.held = held.slice(length);
    return masked.slice(same);
  }
}
