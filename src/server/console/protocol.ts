// What the console and the server agree on about signing in.

/** The printed address is this page, with a code as its fragment. The page posts the code back to the same path. */
export const SIGN_IN_PATH = "/sign-in";

/**
 * Carries the code, and afterwards the pass. A WebSocket can set no header, and offers the pass as its protocol.
 * A cookie would not do, since browsers send it to every port of a host.
 */
export const PASS_HEADER = "x-keryx-pass";
