// The option `--timeout`.

import { UsageError } from "./options.ts";
import { t } from "./report.ts";

/** The status of `timeout` in GNU coreutils, which scripts already know. */
export const TIMED_OUT = 124;

export function readTimeout(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  const seconds = /^(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : 0;
  if (seconds > 0) return seconds;
  throw new UsageError(
    `--timeout takes a number of seconds above 0, such as 60 or 2.5, not ${JSON.stringify(typed)}`,
  );
}

export function explainTimeout(seconds: number | undefined): string {
  return t(
    `It was still running after ${seconds} s, which is the limit that --timeout set.`,
    `运行 ${seconds} 秒后仍未结束，达到了 --timeout 设定的上限。`,
  );
}
