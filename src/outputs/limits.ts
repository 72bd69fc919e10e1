export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** JSON may spend six bytes on one. */
export const MAX_BODY_BYTES = 7 * MAX_OUTPUT_BYTES;

export const MAX_INDEXED_FILES = 500;

/** Folders that indexing passes over, besides hidden ones. */
export const UNINDEXED_FOLDERS = ["node_modules", "__pycache__"];
