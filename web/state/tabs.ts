// The tabs for picks, Java and Python. Each keeps what it had, and they share the input.
//
// The way from Java to Python, and back, leads through the picks.

import {
  type AnyJobFile,
  type Content,
  isPicks,
  isProgram,
  isStreaming,
  type OtherTabs,
  parentOf,
  type Workspace,
} from "../formats/workspace.ts";
import { describePicks, withPicksNoted } from "./picksNote.ts";
import type { Program } from "./program.ts";
import { pythonOfFile } from "./python.ts";
import { withoutSideFiles } from "./sideFiles.ts";
import { folderOf, javaOf, jobOf, NO_WORK, pythonOf, type Work, workOf, workspaceOfWork } from "./work.ts";

export function inPicksTab(work: Work): Work {
  const { program, python } = work;
  if (!program && !python) return work;
  const paths = pathsFor(work);
  if (!python) return withPicksNoted(withFilesOf(work, { ...swapped(work, undefined), paths }));
  const idlePython = { ...python, picksWhenLeft: python.picksWhenLeft ?? describePicks(work) };
  return withFilesOf(work, { ...work, python: undefined, idlePython, paths });
}

/** `program` takes the place of what the tab had. */
export function inJavaTab(work: Work, program = javaOf(work)): Work {
  if (work.program) return { ...work, program };
  const picked = inPicksTab(work);
  return withFilesOf(picked, swapped(picked, program));
}

/** `python` takes the place of what the tab had. */
export function inPythonTab(work: Work, python = pythonOf(work)): Work {
  if (work.python) return { ...work, python };
  const picked = inPicksTab(work);
  return withFilesOf(picked, { ...picked, python, idlePython: undefined });
}

/** The picks and Java each have properties of their own. */
function swapped(work: Work, program: Program | undefined): Work {
  return {
    ...work,
    program,
    properties: work.otherTab?.properties ?? [],
    otherTab: { program: work.program, properties: work.properties },
  };
}

/** The files keep their paths, though the Picks tab shows them without their folder. */
function withFilesOf(before: Work, after: Work): Work {
  const nameOf = (name: string) => (folderOf(before) + name).slice(folderOf(after).length);
  return { ...after, files: before.files.map((file) => ({ ...file, name: nameOf(file.name) })) };
}

/** The picks read what they read before, if the files are still there. They do not read a script's side files. */
function pathsFor(work: Work): Work["paths"] {
  const { paths, files } = work;
  const names = files.map(({ name }) => name);
  const python = pythonOf(work);
  const inputs = python ? withoutSideFiles(python, names) : names;
  const isRead = (path: string) =>
    paths.inputs.some((input) => path === input || parentOf(path) === `${input}/`);
  const fits = names.every(
    (name) => name.startsWith(folderOf({ paths })) && isRead(name) === inputs.includes(name),
  );
  return fits ? paths : { inputs, output: NO_WORK.paths.output };
}

/**
 * Java that was written from the picks and not touched since can be written again, so a link or a zip can
 * leave it out.
 */
export function holdsOwnJava({ otherTab, paths }: Work): boolean {
  const program = otherTab?.program;
  if (!program) return false;
  const hasOverrides =
    otherTab.properties.length > 0 || Object.keys({ ...program.classes, ...program.jobs }).length > 0;
  return !program.isGenerated || hasOverrides || program.args.join() !== usualArguments(paths).join();
}

export function usualArguments({ inputs, output }: Work["paths"]): Program["args"] {
  return [...inputs, output];
}

/** Whether the tab is not open, and has picks that did not just come with the code. */
function holdsIdlePicks(work: Work): boolean {
  if (work.program) return work.otherTab !== undefined;
  const fresh = jobOf({ ...NO_WORK, cluster: work.cluster });
  return work.python !== undefined && JSON.stringify(jobOf(work)) !== JSON.stringify(fresh);
}

/** All the tabs, for a zip. */
export function wholeWorkspace(work: Work): Workspace<Content> & OtherTabs {
  const open = workspaceOfWork(work);
  const others = [
    ...(holdsIdlePicks(work) ? [inPicksTab(work)] : []),
    ...(holdsOwnJava(work) ? [inJavaTab(work)] : []),
    ...(work.idlePython && !work.idlePython.isGenerated ? [inPythonTab(work)] : []),
  ].map(workspaceOfWork);
  if (others.length === 0) return open;
  const files = new Map([open, ...others].flatMap(({ files }) => [...files]));
  return { job: open.job, otherJobs: others.map(({ job }) => job), files };
}

/** The reverse of `wholeWorkspace`. */
export function workOfAllTabs({ job, otherJobs = [], files }: Workspace & OtherTabs): Work {
  if (otherJobs.length === 0) return workOf({ job, files });
  const jobs = [job, ...otherJobs];
  const [picked, java, streaming] = [jobs.find(isPicks), jobs.find(isProgram), jobs.find(isStreaming)];
  const { paths, picks, properties } = picked ? workOf({ job: picked, files: new Map() }) : NO_WORK;
  const tabs: Work = java
    ? {
        ...workOf({
          job: java,
          files: new Map([...files].filter(([path]) => !streaming?.sources.includes(path))),
        }),
        ...{ paths, picks, otherTab: { properties } },
        idlePython: streaming && pythonOfFile(streaming, files),
      }
    : { ...workOf({ job: streaming as AnyJobFile, files }), paths, picks, properties };
  // The tabs share one cluster, so the open one's counts.
  const work = { ...tabs, cluster: job.cluster ?? undefined };
  if (job === java) return work;
  return job === streaming ? inPythonTab(work) : inPicksTab(work);
}
