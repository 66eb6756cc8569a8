/**
 * A chain keeps its early jobs whole while the program's files take no more than this, in the page and on the
 * command line.
 */
export const KEPT_BYTES = 256 * 2 ** 20;
