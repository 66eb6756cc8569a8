// What can be done to the scripts and the steps of the Python tab.

import { batch } from "@preact/signals";
import { withItem, withoutItem } from "../collections/list.ts";
import type { Commands } from "../formats/commands.ts";
import { freeOutput } from "../formats/project.ts";
import {
  commandFor,
  guessedStep,
  hasMrjobClass,
  type Paths,
  readsInput,
  roleOfText,
  rolesOf,
} from "../formats/scripts.ts";
import type { Step } from "../formats/stepOptions.ts";
import {
  commandOf,
  commandWords,
  fileName,
  inputsOf,
  mapCommandWords,
  mapShipped,
  ROLES,
  type Role,
  shippedFiles,
  valuesOf,
  withInputReplaced,
  withOption,
  withShipped,
} from "../formats/steps.ts";
import { parentOf, sameBytes } from "../formats/workspace.ts";
import type { Translate } from "../text/translate.ts";
import { type Adjustment, adoptCommands } from "./adoptCommands.ts";
import type { Draft } from "./draft.ts";
import { freeName } from "./inputFile.ts";
import { bytesOfSource, type SourceFile } from "./program.ts";
import { type Python, scriptFromBytes } from "./python.ts";
import { inPicksTab, inPythonTab } from "./tabs.ts";
import { codeOf, differsFromLesson, folderOf, pythonOf, type Work } from "./work.ts";

const BLANK_SCRIPTS: SourceFile[] = [
  { name: "mapper.py", text: "" },
  { name: "reducer.py", text: "" },
];

/** The controls that call these exist only while the tab is open. */
const openPython = (draft: Draft) => draft.python.value as Python;

function filePaths(work: Work): string[] {
  return work.files.map(({ name }) => folderOf(work) + name);
}

/** What a new job reads: what the first step does, or else the folder of the first file. */
function pathsOf(work: Work): Paths {
  const files = filePaths(work);
  const exists = (path: string) => files.some((file) => file === path || file.startsWith(`${path}/`));
  const folder = parentOf(files.find(parentOf) ?? "").slice(0, -1);
  const choices = [inputsOf(pythonOf(work)?.steps[0] ?? []), work.paths.inputs, [folder]];
  const inputs = choices.find((paths) => paths.length > 0 && paths.every(exists)) ?? files;
  return { inputs, output: freeOutput(files) };
}

function freshPython(work: Work, scripts: SourceFile[]): Python {
  const python = { scripts: [], steps: [guessedStep(scripts, pathsOf(work))], mrjob: [], isMrjob: false };
  return withScripts(work, python, scripts);
}

/** A job becomes an mrjob job when an `MRJob` class arrives, and a plain one when the last of them goes. */
function withScripts(work: Work, python: Python, scripts: SourceFile[]): Python {
  const changed = { ...python, scripts };
  const [had, has] = [python.scripts.some(hasMrjobClass), scripts.some(hasMrjobClass)];
  return had !== has || (has && python.isMrjob) ? runningAs(work, changed, has) : changed;
}

function runningAs(work: Work, python: Python, isMrjob: boolean): Python {
  const { scripts, steps, mrjob } = python;
  if (!isMrjob)
    return { ...python, isMrjob, steps: steps.length > 0 ? steps : [guessedStep(scripts, pathsOf(work))] };
  const jobs = scripts.filter(hasMrjobClass).map(({ name }) => name);
  const [script = "", ...args] = mrjob.length > 0 ? mrjob : ["", ...pathsOf(work).inputs];
  // The script that runs may only extend a class of another's.
  const stays =
    jobs.includes(script) ||
    (python.isMrjob && scripts.some(({ name, text }) => name === script && text.includes(".run()")));
  return { ...python, isMrjob, mrjob: [stays ? script : (jobs[0] ?? script), ...args] };
}

export function runAs(draft: Draft, isMrjob: boolean): void {
  draft.setPython(runningAs(draft.work.value, openPython(draft), isMrjob));
}

/** Opens other scripts over the same input, as a new piece of work. */
export function replaceScripts(draft: Draft, scripts = BLANK_SCRIPTS): void {
  const work = draft.work.value;
  draft.open({ ...inPythonTab(work, freshPython(work, scripts)), lesson: undefined });
}

export async function writeAgainFromPicks(draft: Draft, t: Translate): Promise<void> {
  const before = draft.work.value;
  const { pythonFromPicks } = await import("./pythonFromPicks.ts");
  const python = await pythonFromPicks(inPicksTab(before), t);
  if (draft.work.value === before) draft.open({ ...before, python });
}

/** The editor has LF for every line end, and the script keeps its own. */
export function typeScript(
  draft: Draft,
  index: number,
  { text, editor }: Pick<SourceFile, "text" | "editor">,
): void {
  const python = openPython(draft);
  const old = python.scripts[index];
  if (!old) return;
  const script = { name: old.name, text: hasCrlf(old) ? withLineEnds(text, true) : text, editor };
  draft.typePython(withScripts(draft.work.value, python, withItem(python.scripts, index, script)));
}

export function hasCrlf({ text }: SourceFile): boolean {
  return text.includes("\r\n");
}

function withLineEnds(text: string, crlf: boolean): string {
  return text.replace(/\r?\n/g, crlf ? "\r\n" : "\n");
}

export function setLineEnds(draft: Draft, index: number, crlf: boolean): void {
  const { scripts } = openPython(draft);
  const script = scripts[index];
  if (script && !script.bytes)
    draft.setPython({
      scripts: withItem(scripts, index, { ...script, text: withLineEnds(script.text, crlf) }),
    });
}

/** Every step ships it, so that another script can import it. */
export function addScript(draft: Draft): void {
  const work = draft.work.value;
  const { scripts, steps } = openPython(draft);
  const name = freeName("script.py", [...codeOf(work), ...work.files]).replace("-", "_");
  const added = { name: freeName(name, [...codeOf(work), ...work.files]), text: "" };
  batch(() => {
    draft.setPython({
      scripts: [...scripts, added],
      steps: steps.map((step) => withShipped(step, [added.name])),
    });
    draft.openSource.value = scripts.length;
  });
}

export function renameScript(draft: Draft, index: number, name: string): void {
  const { scripts, steps, mrjob } = openPython(draft);
  const script = scripts[index];
  if (!script) return;
  const renamed = (path: string) => (path === script.name ? name : path);
  const inCommand = (word: string) =>
    isCalled(word, script) ? word.replace(/[^/]*$/, () => fileName(name)) : word;
  draft.setPython({
    scripts: withItem(scripts, index, { ...script, name }),
    steps: steps.map((step) => mapCommandWords(mapShipped(step, renamed), inCommand)),
    mrjob: mrjob.map(renamed),
  });
}

export function removeScript(draft: Draft, index: number): void {
  const python = openPython(draft);
  const script = python.scripts[index];
  if (script)
    draft.setPython(
      withScripts(
        draft.work.value,
        { ...python, steps: python.steps.map((step) => without(step, script)) },
        withoutItem(python.scripts, index),
      ),
    );
}

/** A step with no mapper copies its input with the offsets as keys, which `cat` does not. */
function without(step: Step, script: SourceFile): Step {
  return ROLES.filter((role) => runs(step, role, script)).reduce(
    (changed, role) => withOption(changed, `-${role}`, role === "mapper" ? "cat" : ""),
    mapShipped(step, (path) => (path === script.name ? undefined : path)),
  );
}

function isCalled(word: string, { name }: SourceFile): boolean {
  return word.replace(/^\.\//, "") === fileName(name);
}

export function runs(step: Step, role: Role, script: SourceFile): boolean {
  return commandWords(step, role).some((word) => isCalled(word, script));
}

/** The scripts that read their input, and that no step runs and no other script imports. */
export function idleScripts({ scripts, steps, isMrjob }: Python): SourceFile[] {
  const isRun = (script: SourceFile) =>
    steps.some(
      (step) =>
        ROLES.some((role) =>
          commandWords(step, role).some((word) => fileName(word) === fileName(script.name)),
        ) || shippedFiles(step).some(({ path, name }) => path === script.name && name !== fileName(path)),
    );
  const isImported = ({ name }: SourceFile) =>
    scripts.some(({ text }) =>
      text
        .match(/^\s*(import|from)\s.*/gm)
        ?.some((line) => line.split(/\W/).includes(fileName(name).slice(0, -".py".length))),
    );
  return isMrjob
    ? []
    : scripts.filter((script) => readsInput(script) && !isRun(script) && !isImported(script));
}

/** In the open step. A script that the command names is shipped with it. */
export function setCommand(draft: Draft, role: Role, command: string): void {
  const { scripts, steps } = openPython(draft);
  const step = withOption(steps[draft.openStep.value] ?? [], `-${role}`, command);
  draft.typeStep(
    withShipped(
      step,
      scripts.filter((script) => runs(step, role, script)).map(({ name }) => name),
    ),
  );
}

/** Replaces the open step. If it now writes elsewhere, the step that read its output follows it there. */
export function setStep(draft: Draft, step: Step): void {
  const { steps } = openPython(draft);
  const index = draft.openStep.value;
  const [[old], [now]] = [valuesOf(steps[index] ?? [], "-output"), valuesOf(step, "-output")];
  const follow = (next: Step) => (old && now && old !== now ? withInputReplaced(next, old, [now]) : next);
  draft.typePython({
    steps: steps.map((other, at) => (at === index ? step : at === index + 1 ? follow(other) : other)),
  });
}

/** The new step reads the last one's output, and passes it on unchanged until the user says otherwise. */
export function addStep(draft: Draft): void {
  const work = draft.work.value;
  const { steps } = openPython(draft);
  const outputs = steps.flatMap((step) => valuesOf(step, "-output"));
  const paths = ["-input", outputs.at(-1) ?? "in", "-output", freeOutput([...filePaths(work), ...outputs])];
  const shipped = shippedFiles(steps.at(-1) ?? []).map(({ path }) => path);
  batch(() => {
    draft.setPython({
      steps: [...steps, withShipped([...paths, "-mapper", "cat", "-reducer", "cat"], shipped)],
    });
    draft.openJob.value = steps.length;
  });
}

/** The steps that read its output then read its input. */
export function removeStep(draft: Draft, index: number): void {
  const { steps } = openPython(draft);
  const removed = steps[index] ?? [];
  const [output] = valuesOf(removed, "-output");
  const relinked = steps.map((step, at) =>
    output && at > index ? withInputReplaced(step, output, valuesOf(removed, "-input")) : step,
  );
  draft.setPython({ steps: withoutItem(relinked, index) });
}

/** Sets the job up from a tutorial's commands, and returns what had to change in them. */
export function applyCommands(draft: Draft, commands: Commands): Adjustment[] {
  const work = draft.work.value;
  const python = openPython(draft);
  const place = { files: filePaths(work), scripts: python.scripts, inputs: pathsOf(work).inputs };
  const job = commands.mrjob && python.scripts.find(hasMrjobClass);
  const { streaming, mrjob, created, adjustments } = adoptCommands(commands, {
    ...place,
    mrjobScript: job?.name,
  });
  const named = [...(streaming ?? []).flatMap(shippedFiles).map(({ path }) => path), ...(mrjob ?? [])];
  const kept = python.scripts.filter(({ name, text }) => text.trim() || named.includes(name));
  const scripts = [...kept, ...created.map((name) => ({ name, text: "" }))];
  batch(() => {
    draft.setPython({ scripts, isMrjob: mrjob !== undefined, ...(mrjob ? { mrjob } : { steps: streaming }) });
    draft.openSource.value = Math.max(
      0,
      scripts.findIndex(({ text }) => !text.trim()),
    );
    draft.openJob.value = 0;
  });
  return adjustments;
}

/** Scripts that were written from the picks, or are a lesson's, give way to those that the user brings. */
function ownPython(work: Work): Python | undefined {
  const python = pythonOf(work);
  const isLesson = work.lesson && !differsFromLesson(inPythonTab(work));
  return python?.isGenerated || isLesson ? undefined : python;
}

/** Python that was pasted into another tab fills an empty script, or becomes a new one. */
export function addPastedScript(draft: Draft, text: string): void {
  const work = draft.work.value;
  const own = ownPython(work);
  const wanted = hasMrjobClass({ text }) ? "job.py" : `${roleOfText(text)}.py`;
  if (!own) {
    const scripts =
      wanted === "job.py"
        ? [{ name: wanted, text }]
        : BLANK_SCRIPTS.map((blank) => (blank.name === wanted ? { ...blank, text } : blank));
    batch(() => {
      replaceScripts(draft, scripts);
      draft.openSource.value = scripts.findIndex(({ name }) => name === wanted);
    });
    return;
  }
  const blanks = own.scripts.filter((script) => !script.text.trim()).map(({ name }) => name);
  const name = blanks.includes(wanted) ? wanted : (blanks[0] ?? freeName(wanted, own.scripts));
  addScripts(draft, own, [{ name, text }]);
}

/** Python files become scripts. Any others are input. */
export async function addFiles(draft: Draft, files: File[]): Promise<void> {
  const isScript = ({ name }: File) => name.endsWith(".py");
  const read = async (file: File) => scriptFromBytes(file.name, new Uint8Array(await file.arrayBuffer()));
  const added = await Promise.all(files.filter(isScript).map(read));
  const own = ownPython(draft.work.value);
  if (own) addScripts(draft, own, added);
  else replaceScripts(draft, added);
  const { addChosenFiles } = await import("./addFiles.ts");
  await addChosenFiles(
    draft,
    files.filter((file) => !isScript(file)),
  );
}

/** A script replaces the one of the same name. A new mapper or reducer takes that role if it is vacant. */
function addScripts(draft: Draft, python: Python, added: SourceFile[]): void {
  const work = draft.work.value;
  const isSame = (a: SourceFile, b: SourceFile) => fileName(a.name) === fileName(b.name);
  const fresh = added.filter((script) => !python.scripts.some((old) => isSame(old, script)));
  let scripts = python.scripts.map((old) => {
    const script = added.find((script) => isSame(old, script));
    return script && !sameBytes(bytesOfSource(old), bytesOfSource(script))
      ? { ...script, name: old.name }
      : old;
  });
  let steps = python.steps.map((step) =>
    withShipped(
      step,
      fresh.map(({ name }) => name),
    ),
  );

  const roles = rolesOf(fresh);
  for (const role of ROLES) {
    const [name, [first = []]] = [roles[role], steps];
    const blank = scripts.find((script) => !script.text.trim() && runs(first, role, script));
    if (!name || steps.length === 0 || !(blank || ["", "cat"].includes(commandOf(first, role)))) continue;
    scripts = scripts.filter((script) => script !== blank);
    steps = steps.map((step) => (blank ? without(step, blank) : step));
    steps[0] = withOption(steps[0] as Step, `-${role}`, commandFor(name));
  }

  const all = [...scripts, ...fresh];
  batch(() => {
    draft.edit(inPythonTab(work, withScripts(work, { ...python, steps }, all)));
    draft.openSource.value = all.findIndex((script) => isSame(script, added[0] as SourceFile));
  });
}
