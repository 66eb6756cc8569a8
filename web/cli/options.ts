import { type ParseArgsConfig, parseArgs } from "node:util";

/** The command was typed wrong, so the usage is worth printing. */
export class UsageError extends Error {}

export function parseOptions<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // Node goes on to explain how to pass a file whose name starts with a dash, which is seldom what was meant.
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/s, ""));
  }
}
