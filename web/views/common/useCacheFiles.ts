// The files that a job has put in the distributed cache.

import { useMemo } from "preact/hooks";
import type { Run } from "../../engine/client.ts";
import { settingsOf } from "../../formats/properties.ts";
import { shippedFiles } from "../../formats/steps.ts";
import type { Runner } from "../../state/runner.ts";
import { useStore } from "../../state/store.ts";
import { fileName } from "../../text/names.ts";

/** Each list under its name, and under its older name if it has one. `-files` and `-archives` set the last two. */
const PROPERTIES = [
  ["mapreduce.job.cache.files", "mapred.cache.files"],
  ["mapreduce.job.cache.archives", "mapred.cache.archives"],
  ["tmpfiles"],
  ["tmparchives"],
];

/** Their names, without their folders. A failed job has none, since its tasks may not have got them. */
export function useCacheFiles(run: Run): string[] {
  const { runner } = useStore();
  // While an edit has an error, this run stays on show but the runner has moved on.
  return useMemo(() => (run.summary.failure ? [] : [...new Set(pathsOf(runner, run))].map(fileName)), [run]);
}

function pathsOf(runner: Runner, run: Run): string[] {
  const outcome = runner.outcome.peek();
  if (outcome.kind !== "ran" || outcome.run !== run) return [];
  const { program, python, properties } = outcome.work;
  const job = runner.jobShown.peek();
  if (python) {
    // Every streaming job ships its scripts, which would hide the files of data.
    const paths = shippedFiles(runner.python.peek()?.steps[job] ?? []).map(({ path }) => path);
    return paths.filter((path) => !python.scripts.some(({ name }) => name === path));
  }
  const driver = Object.fromEntries(runner.program.peek()?.report?.jobs[job]?.properties ?? []);
  const overrides = settingsOf(program?.jobs?.[job + 1]?.properties ?? properties);
  return PROPERTIES.flatMap((names) => {
    const [list = ""] = [overrides, driver].flatMap((set) => names.flatMap((name) => set[name] ?? []));
    return list.split(",").filter(Boolean).map(pathOfUri);
  });
}

function pathOfUri(uri: string): string {
  const path = uri.replace(/\/?(#.*)?$/, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
