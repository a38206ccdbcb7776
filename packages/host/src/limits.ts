/** The sizes that a user's archives and programs control. docs/projects.md lists them. */

const MEGABYTE = 1024 * 1024;

export const MAX_ZIP_BYTES = 256 * MEGABYTE;
export const MAX_ZIP_ENTRIES = 20_000;
export const MAX_UNPACKED_BYTES = 128 * MEGABYTE;
export const MAX_ZIP_PATH_LENGTH = 1024;
export const MAX_ZIP_NESTING = 3;

/** The largest file that a program may open, and all that it may write to files in one run. */
export const MAX_FILE_BYTES = 256 * MEGABYTE;
