export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** JSON may spend six bytes on one. */
export const MAX_BODY_BYTES = 7 * MAX_OUTPUT_BYTES;

export const MAX_INDEXED_FILES = 500;

/** Folders that indexing passes over, besides hidden ones. */
export const UNINDEXED_FOLDERS = ["node_modules", "__pycache__"];

/** The most that the view of a run or log holds. No output this short is ever shortened. */
export const VIEW_CHARS = 3000;

/** The lowest that `threshold_chars` can be set to. */
export const MIN_THRESHOLD_CHARS = 3500;

/** Hermes's own cut of a command's output, by default. */
export const HERMES_CUT_CHARS = 50_000;

/**
 * What one more call of the model costs, since it sends the whole context again. This is 15,000 tokens: about an
 * agent's prompt and tool schemas, with a short history.
 */
export const EXTRA_CALL_CHARS = 60_000;
